#include <config.h>

#include "support/fault.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "support/i18n.h"

bool
fault_set (struct fault *fault, struct place place, const char *format, ...)
{
  fault->trouble = false;
  fault->note_count = 0;
  fault->doubt = (struct place){ 0, 0 };
  fault->error.place = place;

  va_list arguments;
  va_start (arguments, format);
  vsnprintf (fault->error.text, sizeof fault->error.text, format, arguments);
  va_end (arguments);
  return false;
}

bool
fault_set_trouble (struct fault *fault, struct place place, int error)
{
  fault_set (fault, place, "%s",
             error == ENOMEM ? _ ("not enough memory for this board")
                             : strerror (error));
  fault->trouble = true;
  return false;
}

void
fault_add_note (struct fault *fault, struct place place, const char *format,
                ...)
{
  if (fault->note_count == FAULT_MOST_NOTES)
    return;
  struct remark *note = &fault->notes[fault->note_count++];
  note->place = place;

  va_list arguments;
  va_start (arguments, format);
  vsnprintf (note->text, sizeof note->text, format, arguments);
  va_end (arguments);
}
