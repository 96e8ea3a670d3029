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

void
fault_warn (const struct warner *warner, enum warning_kind kind,
            struct place place, const char *format, ...)
{
  if (!warner->take && !warner->earliest)
    return;
  struct remark warning;
  FORMAT_REMARK (&warning, place, format);
  struct remark *kept = warner->earliest;
  if (!kept)
    warner->take (warner->file, kind, &warning);
  else if (kept->place.line == 0 || place.line < kept->place.line)
    *kept = warning;
}
