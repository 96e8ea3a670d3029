#include <config.h>

#include "input/source.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "support/system.h"

enum
{
  TIMEOUT_MILLISECONDS = 100,
  /* After the timeout, so many reads still take bytes that are ready.  A busy
     machine must not hide them, and an endless input must end.  */
  LATE_READS = 64
};

void
source_end_if_terminal (struct source *source)
{
  source->ended |= !source->memory_step && isatty (source->fd);
}

void
source_set_timeout (struct source *source)
{
  source_end_if_terminal (source);
  if (!source->deadline)
    source->deadline = system_milliseconds () + TIMEOUT_MILLISECONDS;
}

static size_t
read_memory (struct source *source, unsigned char *to, size_t room)
{
  size_t size = room < source->memory_step ? room : source->memory_step;
  if (size > source->memory_size)
    size = source->memory_size;
  if (size > 0)
    {
      memcpy (to, source->memory, size);
      source->memory += size;
      source->memory_size -= size;
    }
  return size;
}

/* Wait until it is time to read.  Return 0, or why not to.  */
static int
await_bytes (struct source *source)
{
  struct pollfd watch = { .fd = source->fd, .events = POLLIN };
  for (bool waiting = false;; waiting = true)
    {
      int64_t left
          = source->deadline ? source->deadline - system_milliseconds () : -1;
      if (source->deadline && left <= 0
          && (waiting || source->late_reads++ >= LATE_READS))
        return ETIMEDOUT;
      int ready = poll (&watch, 1, waiting ? (int)left : 0);
      if (ready < 0 && errno != EINTR && errno != EAGAIN)
        return errno;

      /* Where poll does not support the device, any read may block.  */
      bool unsupported = ready > 0 && (watch.revents & POLLNVAL);
      if ((ready <= 0 || unsupported) && !waiting && source->before_wait
          && !source->before_wait ())
        return ECANCELED;
      if (ready > 0)
        return unsupported && source->deadline ? ETIMEDOUT : 0;
    }
}

static size_t
read_file (struct source *source, unsigned char *to, size_t room)
{
  int error;
  while ((error = await_bytes (source)) == 0)
    {
      ssize_t size = read (source->fd, to, room);
      if (size >= 0)
        return (size_t)size;
      error = errno;
      if (error != EINTR && error != EAGAIN)
        break;
    }
  source->error = source->deadline ? 0 : error;
  return 0;
}

size_t
source_read (struct source *source, unsigned char *to, size_t room)
{
  if (source->ended)
    return 0;
  size_t size = source->memory_step ? read_memory (source, to, room)
                                    : read_file (source, to, room);
  source->ended = size == 0;
  return size;
}
