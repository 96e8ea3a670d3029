/* A library for LD_PRELOAD: the clock gains a second whenever it is read, and
   pselect does not wait.  */

#include <sys/select.h>
#include <time.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int
clock_gettime (clockid_t clock, struct timespec *time)
{
  static time_t calls;
  (void)clock;
  *time = (struct timespec){ .tv_sec = ++calls };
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
