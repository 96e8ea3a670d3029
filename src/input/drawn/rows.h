/* Stage 4 of drawn boards: rows and labels, from text.  Separators, quotes and
   brackets end here.  */

#ifndef INPUT_DRAWN_ROWS_H
#define INPUT_DRAWN_ROWS_H

#include "input/drawn/blanks.h"
#include "input/drawn/pattern.h"
#include "input/rules.h"
#include "input/text.h"

struct row_scanner
{
  struct text *text;
  const struct parse_rules *rules;
  struct brackets brackets;
  struct pattern pattern;
  struct blanks blanks;
};

/* SCANNER must be zeroed.  */
void rows_start (struct row_scanner *scanner, struct text *text,
                 const struct parse_rules *rules);

/* Read the next LINE.  It has one row, or several that fit in ROOM.  */
bool rows_next (struct row_scanner *scanner, const struct room *room,
                struct line_run *line, struct fault *fault);

/* Where the input goes on, or no place if it does not.  */
struct place rows_find_rest (struct row_scanner *scanner);

#endif
