/* A library for LD_PRELOAD: the clock gains a second whenever it is read, and
   pselect does not wait.  If RACE is set, the clock starts when the file
   "ready" exists, and stops after so many seconds; then "raced" is made.  */

#include <fcntl.h>
#include <stdlib.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int
clock_gettime (clockid_t clock, struct timespec *time)
{
  static time_t seconds;
  const char *race = getenv ("RACE");
  (void)clock;
  if (!race || seconds < strtol (race, NULL, 10))
    seconds += !race || access ("ready", F_OK) == 0;
  else if (access ("raced", F_OK) != 0)
    close (creat ("raced", 0666));
  *time = (struct timespec){ .tv_sec = seconds };
  return 0;
}

int
pselect (int count, fd_set *reading, fd_set *writing, fd_set *failing,
         const struct timespec *timeout, const sigset_t *mask)
{
  (void)count;
  (void)reading;
  (void)writing;
  (void)failing;
  (void)timeout;
  (void)mask;
  return 0;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
