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

enum
{
  FAULT_MOST_NOTES = 3
};

struct fault
{
  /* The system failed, rather than the input being invalid.  */
  bool trouble;
  struct remark error;
  struct remark notes[FAULT_MOST_NOTES];
  size_t note_count;
  /* If a place: cases that were already returned, from here on, may have
     been misread.  */
  struct place doubt;
};

/* Each kind is capped by itself, so that a flood of one cannot hide
   another.  */
enum warning_kind
{
  WARNING_TITLE,
  WARNING_REPEATED_MINE,
  WARNING_BLANK_LINE,
  WARNING_LONE_ZERO,
  WARNING_AFTER_END,
  WARNING_CUT_SHORT,
  WARNING_KINDS
};

/* Make FAULT an error of invalid input, without notes.  Return false, so that
   a failing function can end in "return fault_set (...)".  */
COLD bool fault_set (struct fault *fault, struct place place,
                     const char *format, ...) PRINTF_LIKE (3, 4);

/* The same for trouble with the system, described by the errno ERROR.  */
COLD bool fault_set_trouble (struct fault *fault, struct place place,
                             int error);

COLD void fault_add_note (struct fault *fault, struct place place,
                          const char *format, ...) PRINTF_LIKE (3, 4);

#endif
