#include <config.h>

#include "support/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

int
system_write (int fd, const char *bytes, size_t size)
{
  while (size > 0)
    {
      ssize_t written = write (fd, bytes, size);
      if (written >= 0)
        {
          bytes += written;
          size -= (size_t)written;
        }
      else if (errno == EAGAIN)
        poll (&(struct pollfd){ .fd = fd, .events = POLLOUT }, 1, -1);
      else if (errno != EINTR)
        return errno;
    }
  return 0;
}

void
system_enlarge_pipe (int fd)
{
#ifdef F_SETPIPE_SZ
  const int size = 1024 * 1024;
  if (fcntl (fd, F_GETPIPE_SZ) < size)
    fcntl (fd, F_SETPIPE_SZ, size);
#else
  (void)fd;
#endif
}

int64_t
system_milliseconds (void)
{
  struct timespec now;
  clock_gettime (CLOCK_MONOTONIC, &now);
  return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
