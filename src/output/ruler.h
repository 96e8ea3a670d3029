/* Cells in columns, under and beside rulers that stay aligned at any size:
   the number of a column is written downward.

             1 1
         8 9 0 1
       9 . .[1]0
      10 . . 1 0  */

#ifndef OUTPUT_RULER_H
#define OUTPUT_RULER_H

#include "output/sink.h"

/* The number of digits of NUMBER.  */
int ruler_digits (size_t number);

/* Write the digits worth UNIT (1, 10, 100...) of the numbers of the COUNT
   columns from FIRST on, which counts from 0.  Each comes after a space.  */
void ruler_write_columns (struct sink *sink, size_t first, size_t count,
                          size_t unit);

/* The worth of the first digit of NUMBER.  */
size_t ruler_top_unit (size_t number);

/* What stands between two cells, so that marked cells are in brackets.  */
static inline char
ruler_gap (bool left_marked, bool right_marked)
{
  return " []|"[2 * left_marked + right_marked];
}

#endif
