#include <config.h>

#include "output/sink.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "support/system.h"

enum
{
  LONGEST_PRINTF = 8 * 1024
};

void
sink_start (struct sink *sink, int fd)
{
  sink->fd = fd;
  sink->error = fd < 0 ? errno : 0;
  sink->used = 0;
}

bool
sink_flush (struct sink *sink)
{
  if (!sink->error)
    sink->error = system_write (sink->fd, sink->buffer, sink->used);
  sink->used = 0;
  return !sink->error;
}

bool
sink_close (struct sink *sink)
{
  sink_flush (sink);
  if (close (sink->fd) != 0 && errno != EINTR && !sink->error)
    sink->error = errno;
  return !sink->error;
}

void
sink_long_bytes (struct sink *sink, const char *bytes, size_t size)
{
  if (sink_flush (sink))
    sink->error = system_write (sink->fd, bytes, size);
}

void
sink_long_number (struct sink *sink, uintmax_t number)
{
  size_t length = 1;
  for (uintmax_t rest = number; rest >= 10; rest /= 10)
    length++;
  char *text = sink_reserve (sink, length);
  sink->used += length;
  for (; length > 0; number /= 10)
    text[--length] = (char)('0' + number % 10);
}

void
sink_printf (struct sink *sink, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  int length = vsnprintf (sink_reserve (sink, LONGEST_PRINTF), LONGEST_PRINTF,
                          format, arguments);
  va_end (arguments);
  if (length > 0)
    sink->used
        += length < LONGEST_PRINTF ? (size_t)length : LONGEST_PRINTF - 1;
}
