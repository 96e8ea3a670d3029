/* What the reader tells the parser of either format, and what it gets back. */

#ifndef INPUT_RULES_H
#define INPUT_RULES_H

#include "solver/testcase.h"
#include "support/fault.h"

struct parse_rules
{
  size_t largest_side;
  /* Judge input must be exactly as the statement allows.  */
  bool strict;
  /* Digits are cells of a drawn board.  */
  bool digits;
  /* A new file may start after any case.  */
  bool joins;
  struct warner warner;
};

enum parsed
{
  PARSED_CASE,
  /* "0 0", or a single "0" that stands for it.  */
  PARSED_ZEROS,
  PARSED_LONE_ZERO,
  PARSED_END,
  PARSED_FAULT
};

/* Fail unless SIDE, at PLACE, is a possible side of a board.  */
bool rules_check_side (const struct parse_rules *rules, struct place place,
                       uintmax_t side, struct fault *fault);

#endif
