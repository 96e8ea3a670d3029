#include <config.h>

#include "mine-judge/memory.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "command/program.h"
#include "support/message.h"

void
must_allocate (bool succeeded)
{
  if (succeeded)
    return;
  message ("%s", strerror (ENOMEM));
  exit (STATUS_TROUBLE);
}

char *
string_printf (const char *format, ...)
{
  char *string = NULL;
  size_t size;
  FILE *stream = open_memstream (&string, &size);
  must_allocate (stream != NULL);
  va_list arguments;
  va_start (arguments, format);
  int length = vfprintf (stream, format, arguments);
  va_end (arguments);
  must_allocate (fclose (stream) == 0 && length >= 0);
  return string;
}
