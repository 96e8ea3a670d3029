/* A row that the general code has read, kept as a pattern for the next ones.

   Its bytes are cells or fixed.  A later row that has the same fixed bytes is
   written in the same way, be that packed, spaced or in brackets, and its
   cells can be picked out by mask:

       , [0, 1, 0]      the pattern
       00010010010      its cells

   A plain row is only cells side by side and a line end.  Its pattern takes
   the width of each new board.  */

#ifndef INPUT_DRAWN_PATTERN_H
#define INPUT_DRAWN_PATTERN_H

#include "input/drawn/brackets.h"
#include "input/drawn/line.h"
#include "input/text.h"
#include "input/window.h"

struct pattern
{
  /* The cells of a row, or 0 if there is no pattern; and its bytes.  */
  size_t width, size;
  /* The symbols that change nothing in how such a row is read.  */
  unsigned allowed;
  /* It has more than cells and spaces, such as commas or quotes.  */
  bool has_bounds;
  /* Two cells of those symbols that are likely to be common.  */
  unsigned char common[2];
  /* Alone, a row of digits might be a size.  */
  size_t least_rows;
  struct row_form form;
  /* Before the row, and so after it.  */
  struct brackets brackets;
  /* The column at its start; and from there to its first cell, and to its
     end.  */
  uintmax_t column;
  struct place lead, stride;
  /* For a plain row, the bytes after its cells, up to LF; else none.  */
  size_t ending_size;
  unsigned char ending[4];

  /* A short row is repeated as often as it fits in a window.  These are the
     bits of the last byte of each.  */
  uint64_t row_ends;
  uint64_t cells[DECODE_BLOCK / WINDOW + 1];
  unsigned char bytes[DECODE_BLOCK + WINDOW];
};

/* Where the general code was before it read a row.  */
struct row_start
{
  struct text_point point;
  struct brackets brackets;
};

/* Make PATTERN of LINE, a row that has been read from START up to where TEXT
   and BRACKETS now are.  If it cannot be one, there is none.  */
void pattern_learn (struct pattern *pattern, const struct line_run *line,
                    const struct row_start *start, const struct text *text,
                    const struct brackets *brackets, bool digits);

/* If PATTERN is plain, make it as wide as the next line of TEXT, unless that
   is more than MOST cells.  */
void pattern_fit (struct pattern *pattern, const struct text *text,
                  size_t most);

/* Take into LINE rows of PATTERN that fit in ROOM, from TEXT, at which a
   character has been peeked.  False if there are none.  */
bool pattern_take (const struct pattern *pattern, struct text *text,
                   const struct brackets *brackets, const struct room *room,
                   struct line_run *line);

#endif
