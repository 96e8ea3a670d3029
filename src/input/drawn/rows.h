/* Stage 4 of drawn boards: rows and labels, from text.  Separators, quotes and
   brackets end here.  */

#ifndef INPUT_DRAWN_ROWS_H
#define INPUT_DRAWN_ROWS_H

#include "input/drawn/brackets.h"
#include "input/drawn/fast.h"
#include "input/rules.h"
#include "input/text.h"

struct row_scanner
{
  struct text *text;
  const struct parse_rules *rules;
  /* The symbols that were last seen, which the fast scan expects.  */
  struct alphabet alphabet;
  struct brackets brackets;
};

/* Read the next LINE.  It has one row, or at most MOST.  */
bool rows_next (struct row_scanner *scanner, size_t most, struct line *line,
                struct fault *fault);

/* Where the input goes on, or no place if it does not.  */
struct place rows_find_rest (struct row_scanner *scanner);

#endif
