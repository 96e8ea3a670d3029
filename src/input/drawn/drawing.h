/* The rows of one drawn board, gathered and then made into a case.  A plane
   needs the number of rows, which only the end of the board tells.  */

#ifndef INPUT_DRAWN_DRAWING_H
#define INPUT_DRAWN_DRAWING_H

#include "input/drawn/line.h"
#include "solver/testcase.h"

/* Starts zeroed, and keeps its memory from one board to the next.  */
struct drawing
{
  /* Of its first cell.  */
  struct place place;
  size_t rows, columns;
  /* Before the first cell of its first row.  */
  size_t empty_fields;
  /* All that its rows have shown.  */
  unsigned symbols;
  /* Some row has gaps; some row of cells side by side has them around it; some
     row is a string in a list.  */
  bool has_gaps, is_padded, has_strings;

  /* Row by row: struct cell_word; and where digits are cells, struct counts,
     and for each row its place and its step.  */
  struct vector cells, digits, row_places;
};

void drawing_start (struct drawing *drawing, struct place place,
                    size_t columns);
void drawing_free (struct drawing *drawing);

/* Add the rows of LINE, which are as wide as the board.  */
bool drawing_add (struct drawing *drawing, const struct line *line,
                  bool digits, struct fault *fault);

/* Make TESTCASE of the board.  Its digits are either a matrix of 0 and 1, or
   counts that must be right.  */
bool drawing_finish (const struct drawing *drawing, struct testcase *testcase,
                     struct fault *fault);

#endif
