/* Time two shell commands by turns, so that both meet the same load.  Print
   the least time of each in milliseconds, the median of the ratios of the
   second to the first, and the first one's peak resident memory in MiB.

   Usage: measure RUNS COMMAND PEER-COMMAND  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum
{
  MOST_RUNS = 1000
};

static double
milliseconds (void)
{
  struct timespec now;
  clock_gettime (CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double
time_run (const char *command, struct rusage *usage)
{
  double start = milliseconds ();
  pid_t pid = fork ();
  if (pid == 0)
    {
      if (freopen ("/dev/null", "w", stdout))
        execlp ("sh", "sh", "-c", command, (char *)NULL);
      _exit (127);
    }
  int status;
  if (pid < 0 || wait4 (pid, &status, 0, usage) < 0 || status != 0)
    {
      fprintf (stderr, "measure: %s failed\n", command);
      exit (1);
    }
  return milliseconds () - start;
}

static int
compare (const void *one, const void *other)
{
  double difference = *(const double *)one - *(const double *)other;
  return (difference > 0) - (difference < 0);
}

int
main (int argc, char **argv)
{
  size_t runs = argc == 4 ? strtoul (argv[1], NULL, 10) : 0;
  if (runs < 1 || runs > MOST_RUNS)
    return 2;

  static double own[MOST_RUNS], peer[MOST_RUNS], ratios[MOST_RUNS];
  struct rusage usage;
  for (size_t i = 0; i < runs; i++)
    {
      peer[i] = time_run (argv[3], &usage);
      own[i] = time_run (argv[2], &usage);
      ratios[i] = peer[i] / own[i];
    }
  qsort (own, runs, sizeof *own, compare);
  qsort (peer, runs, sizeof *peer, compare);
  qsort (ratios, runs, sizeof *ratios, compare);
  printf ("%8.1f %8.1f %6.2f %6.1f\n", own[0], peer[0], ratios[runs / 2],
          (double)usage.ru_maxrss / 1024);
  return 0;
}
