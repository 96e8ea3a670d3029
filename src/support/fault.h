/* What is wrong with an input and where, as data.  The readers make these;
   only the programs print them.  */

#ifndef SUPPORT_FAULT_H
#define SUPPORT_FAULT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "support/attributes.h"

/* Both count from 1, the column in characters.  Line 0 is no place.  */
struct place
{
  uintmax_t line, column;
};

/* A translated sentence, safe to print.  */
struct remark
{
  struct place place;
  char text[1024];
};

struct fault
{
  /* The system failed, rather than the input being invalid.  */
  bool trouble;
  struct remark error;
  /* The likely cause, if it has a place and a text.  */
  struct remark note;
  /* The cases from the place of the note on may have been misread.  */
  bool doubts_answers;
};

/* Make FAULT an error of invalid input, without a note.  Return false, so that
   a failing function can end in "return fault_set (...)".  */
COLD bool fault_set (struct fault *fault, struct place place,
                     const char *format, ...) PRINTF_LIKE (3, 4);

/* The same for trouble with the system, described by the errno ERROR.  */
COLD bool fault_set_trouble (struct fault *fault, struct place place,
                             int error);

/* Give FAULT this note in place of any other.  Return false.  */
COLD bool fault_note (struct fault *fault, struct place place,
                      const char *format, ...) PRINTF_LIKE (3, 4);

/* Say of FAULT that the answers from PLACE on may be wrong, in place of any
   note.  Return false.  */
COLD bool fault_doubt_answers (struct fault *fault, struct place place);

/* Each kind is capped by itself, so that a flood of one cannot hide
   another.  */
enum warning_kind
{
  WARNING_TITLE,
  WARNING_REPEATED_MINE,
  WARNING_NOT_STRICT,
  WARNING_END,
  WARNING_KINDS
};

/* Where the warnings about FILE go: to TAKE, unless that is null.  */
struct warner
{
  void (*take) (const char *file, enum warning_kind kind,
                const struct remark *warning);
  const char *file;
};

/* Hand a warning to WARNER, unless that takes none.  */
COLD void fault_warn (const struct warner *warner, enum warning_kind kind,
                      struct place place, const char *format, ...)
    PRINTF_LIKE (4, 5);

#endif
