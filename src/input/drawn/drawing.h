/* The rows of one drawn board, gathered and then made into a case.  A plane
   needs the number of rows, which only the end of the board tells.  */

#ifndef INPUT_DRAWN_DRAWING_H
#define INPUT_DRAWN_DRAWING_H

#include "input/drawn/line.h"
#include "solver/testcase.h"

/* Starts zeroed, and keeps its memory from one board to the next.  */
struct drawing
{
  /* Of its first cell; and from one cell of its first row to the next.  */
  struct place place, step;
  size_t rows, columns;
  /* Of its last row.  */
  struct margin margin;
  /* The line of its last row, and the rows so far on that line; and how many
     lines have several.  These count only rows in brackets.  */
  uintmax_t last_line;
  size_t rows_on_line, shared_lines;
  /* All that its rows have shown, and the flags of all their forms.  */
  unsigned symbols, forms;

  /* Row by row: struct cell_word; and where digits are cells, struct counts,
     and for each line that was added, its places.  */
  struct vector cells, digits, row_places;
};

/* Start on a board of that many COLUMNS, whose first row will be LINE.  */
void drawing_start (struct drawing *drawing, const struct line_run *line,
                    size_t columns);
void drawing_free (struct drawing *drawing);

/* Whether LINE has more or fewer commas in front than the row above.  */
static inline bool
drawing_is_shifted_by (const struct drawing *drawing,
                       const struct line_run *line)
{
  return line->form.margin.commas != drawing->margin.commas
         && !(line->form.flags & FORM_STRING);
}

/* Add the rows of LINE, which are as wide as the board.  */
bool drawing_add (struct drawing *drawing, const struct line_run *line,
                  bool digits, struct fault *fault);

/* Add a row that starts as LINE does, and is filled up with safe cells.  If
   LINE is null, all its cells are safe.  */
bool drawing_add_fields (struct drawing *drawing, const struct line_run *line,
                         struct fault *fault);

/* Make TESTCASE of the board.  Its digits are either a matrix of 0 and 1, or
   counts that must be right.  */
bool drawing_finish (const struct drawing *drawing, struct testcase *testcase,
                     struct fault *fault);

#endif
