/* Stage 4 of drawn boards: rows and labels, from text.  Separators, quotes and
   brackets end here.  */

#ifndef INPUT_DRAWN_ROWS_H
#define INPUT_DRAWN_ROWS_H

#include "input/drawn/fast.h"
#include "input/rules.h"
#include "input/text.h"

struct row_scanner
{
  struct text *text;
  const struct parse_rules *rules;
  /* The symbols that were last seen, which the fast scan expects.  */
  struct alphabet alphabet;
  /* The brackets that are open, and where the outermost is.  */
  size_t depth;
  struct place opening;
  /* A name came before that one; and it belongs to a call, as in NumPy's
     "array([[0, 1]], dtype=int8)".  */
  bool is_named, in_call;
};

/* Read the next LINE.  It has one row, or at most MOST.  */
bool rows_next (struct row_scanner *scanner, size_t most, struct line *line,
                struct fault *fault);

/* Where the input goes on, or no place if it does not.  */
struct place rows_find_rest (struct row_scanner *scanner);

#endif
