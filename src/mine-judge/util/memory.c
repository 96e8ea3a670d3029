#include <config.h>

#include "mine-judge/util/memory.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>

#include "command/app.h"
#include "support/message.h"

static int exit_status = STATUS_TROUBLE;
static const char *exit_word;

void
memory_set_exit (int status, const char *word)
{
  exit_status = status;
  exit_word = word;
}

void
memory_exhausted (void)
{
  if (exit_word)
    fprintf (stderr, "%s ", exit_word);
  message ("%s", strerror (ENOMEM));
  exit (exit_status);
}

char *
string_printf (const char *format, ...)
{
  char *string;
  va_list arguments;
  va_start (arguments, format);
  const int length = vasprintf (&string, format, arguments);
  va_end (arguments);
  must_allocate (length >= 0);
  return string;
}

char *
string_of (struct slice text)
{
  return string_printf ("%.*s", (int)slice_size (text), text.start);
}

struct short_string
short_printf (const char *format, ...)
{
  struct short_string string;
  va_list arguments;
  va_start (arguments, format);
  vsnprintf (string.text, sizeof string.text, format, arguments);
  va_end (arguments);
  return string;
}

struct short_string
short_of (struct slice text)
{
  return short_printf ("%.*s", (int)slice_size (text), text.start);
}

FILE *
string_open (struct string_stream *stream)
{
  stream->file = open_memstream (&stream->string, &stream->size);
  must_allocate (stream->file != NULL);
  return stream->file;
}

char *
string_close (struct string_stream *stream)
{
  /* glibc reports success even if its last allocation fails.  */
  must_allocate (fclose (stream->file) == 0 && stream->string != NULL);
  return stream->string;
}

void *
memory_allocate (size_t size)
{
  void *bytes = calloc (1, size);
  must_allocate (bytes != NULL);
  return bytes;
}
