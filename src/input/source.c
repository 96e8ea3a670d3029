#include <config.h>

#include "input/source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/system.h"

enum
{
  PATIENCE_MILLISECONDS = 100
};

static void
start (struct source *source, int fd)
{
  memset (source, 0, offsetof (struct source, buffer));
  source->fd = fd;
  /* The fast scan looks behind the first byte for the end of a line.  */
  memset (source->buffer, '\n', SOURCE_MARGIN);
  source->next = source->end = source->buffer + SOURCE_MARGIN;
}

void
source_from_fd (struct source *source, int fd,
                source_wait_function *before_wait)
{
  struct stat status;
  start (source, fd);
  source->is_regular = fstat (fd, &status) == 0 && S_ISREG (status.st_mode);
  source->before_wait = before_wait;
}

int
source_open (struct source *source, const char *name,
             source_wait_function *before_wait)
{
  int fd = STDIN_FILENO;
  if (strcmp (name, "-") != 0)
    {
      /* Opening a named pipe waits too.  */
      struct stat status;
      if (before_wait && stat (name, &status) == 0 && S_ISFIFO (status.st_mode)
          && !before_wait ())
        return ECANCELED;
      do
        fd = open (name, O_RDONLY | O_CLOEXEC);
      while (fd < 0 && errno == EINTR);
      if (fd < 0)
        return errno;
    }
  source_from_fd (source, fd, before_wait);
  return 0;
}

void
source_close (struct source *source)
{
  if (source->fd != STDIN_FILENO)
    close (source->fd);
}

void
source_from_memory (struct source *source, const void *bytes, size_t size,
                    size_t step)
{
  start (source, -1);
  source->memory = bytes;
  source->memory_left = size;
  source->memory_step = step;
}

void
source_lose_patience (struct source *source)
{
  source->deadline = system_milliseconds () + PATIENCE_MILLISECONDS;
  if (source->fd >= 0 && !source->is_regular && isatty (source->fd))
    source->ended = true;
}

static size_t
read_memory (struct source *source, unsigned char *to, size_t room)
{
  size_t size = room < source->memory_step ? room : source->memory_step;
  if (size > source->memory_left)
    size = source->memory_left;
  if (size > 0)
    {
      memcpy (to, source->memory, size);
      source->memory += size;
      source->memory_left -= size;
    }
  return size;
}

/* Wait until a read would not block.  Return 0, or why not to read.  */
static int
await_bytes (const struct source *source)
{
  struct pollfd watch = { .fd = source->fd, .events = POLLIN };
  for (bool waiting = false;; waiting = true)
    {
      int64_t left
          = source->deadline ? source->deadline - system_milliseconds () : -1;
      if (source->deadline && left <= 0)
        return ETIMEDOUT;
      int ready = poll (&watch, 1, waiting ? (int)left : 0);
      if (ready > 0)
        return 0;
      if (ready < 0 && errno != EINTR && errno != EAGAIN)
        return errno;
      if (!waiting && source->before_wait && !source->before_wait ())
        return ECANCELED;
    }
}

static size_t
read_file (struct source *source, unsigned char *to, size_t room)
{
  int error;
  while ((error = source->is_regular ? 0 : await_bytes (source)) == 0)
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

bool
source_refill (struct source *source, size_t wanted)
{
  unsigned char *front = source->buffer + SOURCE_MARGIN;
  size_t have = (size_t)(source->end - source->next);
  memmove (front, source->next, have);

  while (have < wanted && !source->ended)
    {
      size_t room = SOURCE_BLOCK - have;
      size_t size = source->fd < 0 ? read_memory (source, front + have, room)
                                   : read_file (source, front + have, room);
      have += size;
      source->ended = size == 0;
    }
  source->next = front;
  source->end = front + have;
  return have >= wanted;
}
