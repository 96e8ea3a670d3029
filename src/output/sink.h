/* Output to a file descriptor, in large blocks.  */

#ifndef OUTPUT_SINK_H
#define OUTPUT_SINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "support/attributes.h"

/* Enough for a group of the longest rows: see draw.h.  */
enum
{
  SINK_SIZE = 160 * 1024
};

/* After the first failure a sink discards what it is given, so writers need
   not check.  Their caller looks at ERROR when it suits.  */
struct sink
{
  int fd;
  int error; /* 0, or the errno of the failure.  */
  size_t used;
  char buffer[SINK_SIZE];
};

/* FD may be the -1 of a call that has just failed; its errno is then the
   error.  */
void sink_start (struct sink *sink, int fd);

/* Write what is buffered.  False if the sink has failed, now or before.  */
bool sink_flush (struct sink *sink);

/* Flush, and close the file descriptor, which may report a late failure.  */
bool sink_close (struct sink *sink);

/* Room for SIZE bytes, at most SINK_SIZE.  Add to USED what is to stay.  */
static inline char *
sink_reserve (struct sink *sink, size_t size)
{
  if (size > SINK_SIZE - sink->used)
    sink_flush (sink);
  return sink->buffer + sink->used;
}

/* SIZE is at most SINK_SIZE.  */
static inline void
sink_bytes (struct sink *sink, const char *bytes, size_t size)
{
  memcpy (sink_reserve (sink, size), bytes, size);
  sink->used += size;
}

/* The same for any SIZE.  */
void sink_long_bytes (struct sink *sink, const char *bytes, size_t size);

static inline void
sink_char (struct sink *sink, char byte)
{
  sink_bytes (sink, &byte, 1);
}

static inline void
sink_text (struct sink *sink, const char *text)
{
  sink_bytes (sink, text, strlen (text));
}

/* The part of sink_number for more than two digits.  */
void sink_long_number (struct sink *sink, uintmax_t number);

static inline void
sink_number (struct sink *sink, uintmax_t number)
{
  if (number >= 100)
    {
      sink_long_number (sink, number);
      return;
    }
  /* A branch on the length would often be mispredicted.  */
  const unsigned digits = (unsigned)number;
  char *text = sink_reserve (sink, 2);
  sink->used += 1U + (digits >= 10);
  text[0] = (char)('0' + digits / 10);
  text[digits >= 10] = (char)('0' + digits % 10);
}

/* For a line or a paragraph: what exceeds 8 KiB is cut off.  */
void sink_printf (struct sink *sink, const char *format, ...)
    PRINTF_LIKE (2, 3);

#endif
