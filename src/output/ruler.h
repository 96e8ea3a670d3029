/* Cells in columns, under and beside rulers that stay aligned at any size:
   the number of a column is written downward.

             1 1
         8 9 0 1
       9 . .[1]0
      10 . . 1 0  */

#ifndef OUTPUT_RULER_H
#define OUTPUT_RULER_H

#include "output/sink.h"
#include "solver/game.h"

/* Rows or columns from FIRST up to, and without, END.  */
struct span
{
  size_t first, end;
};

/* Those of LIMIT that are at most REACH away from MIDDLE.  */
static inline struct span
span_around (size_t middle, size_t reach, size_t limit)
{
  return (struct span){ middle > reach ? middle - reach : 0,
                        middle + reach < limit ? middle + reach + 1 : limit };
}

/* The number of digits of NUMBER.  */
int ruler_digits (size_t number);

/* The worth of the first digit of NUMBER: 1, 10, 100...  */
size_t ruler_top_unit (size_t number);

/* What the ruler shows of NUMBER in the line for the digits worth UNIT.  */
static inline char
ruler_digit (size_t number, size_t unit)
{
  return (char)(number < unit ? ' '
                              : '0' + (uint32_t)number / (uint32_t)unit % 10);
}

/* What stands between two cells, so that marked cells are in brackets.  */
static inline char
ruler_gap (bool left_marked, bool right_marked)
{
  return " []|"[2 * left_marked + right_marked];
}

/* How to show a board.  */
struct style
{
  /* Show every cell, mines too, whatever was touched.  */
  bool all;
  bool color;
  /* The columns of the terminal, or 0 for any number.  */
  size_t width;
};

/* Write ROWS and COLUMNS of the board of GAME with their rulers, its touches
   in brackets and, after a loss, its mines.  Columns that are too many for the
   width go into panels, one below the other.  */
void ruler_write_board (struct sink *sink, struct game *game,
                        const struct style *style, struct span rows,
                        struct span columns);

#endif
