/* Run a program several times on a file, with its output thrown away.  Print
   the least time in milliseconds, the megabytes of input a second, and the
   peak resident memory in MiB.

   Usage: measure RUNS FILE PROGRAM [ARG]...  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double
seconds (void)
{
  struct timespec now;
  clock_gettime (CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double
time_run (const char *file, char **command)
{
  double start = seconds ();
  pid_t pid = fork ();
  if (pid == 0)
    {
      if (freopen (file, "r", stdin) && freopen ("/dev/null", "w", stdout))
        execvp (command[0], command);
      _exit (127);
    }
  int status;
  if (pid < 0 || waitpid (pid, &status, 0) < 0 || status != 0)
    {
      fprintf (stderr, "measure: %s failed\n", command[0]);
      exit (1);
    }
  return seconds () - start;
}

int
main (int argc, char **argv)
{
  struct stat input;
  if (argc < 4 || stat (argv[2], &input) != 0)
    return 2;

  double least = time_run (argv[2], argv + 3);
  for (long runs = strtol (argv[1], NULL, 10); runs > 1; runs--)
    {
      double time = time_run (argv[2], argv + 3);
      least = time < least ? time : least;
    }
  struct rusage usage;
  getrusage (RUSAGE_CHILDREN, &usage);
  printf ("%9.1f %7.0f %7.1f\n", least * 1e3,
          (double)input.st_size / least / 1e6, (double)usage.ru_maxrss / 1024);
  return 0;
}
