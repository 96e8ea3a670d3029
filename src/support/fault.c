#include <config.h>

#include "support/fault.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "support/i18n.h"

/* Fill *REMARK from the arguments that follow the parameter FORMAT.  */
#define FORMAT_REMARK(remark, where, format)                                  \
 do                                                                           \
  {                                                                           \
   va_list arguments;                                                         \
   va_start (arguments, format);                                              \
   (remark)->place = (where);                                                 \
   vsnprintf ((remark)->text, sizeof (remark)->text, format, arguments);      \
   va_end (arguments);                                                        \
  }                                                                           \
 while (false)

bool
fault_set (struct fault *fault, struct place place, const char *format, ...)
{
  fault->trouble = fault->doubts_answers = false;
  fault->note.place.line = 0;
  FORMAT_REMARK (&fault->error, place, format);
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

bool
fault_note (struct fault *fault, struct place place, const char *format, ...)
{
  fault->doubts_answers = false;
  FORMAT_REMARK (&fault->note, place, format);
  return false;
}

bool
fault_doubt_answers (struct fault *fault, struct place place)
{
  fault->note.place = place;
  fault->note.text[0] = '\0';
  fault->doubts_answers = true;
  return false;
}

void
fault_warn (const struct warner *warner, enum warning_kind kind,
            struct place place, const char *format, ...)
{
  if (!warner->take)
    return;
  struct remark warning;
  FORMAT_REMARK (&warning, place, format);
  warner->take (warner->file, kind, &warning);
}
