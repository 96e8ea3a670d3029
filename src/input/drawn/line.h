/* The tokens of drawn boards: rows, and what stands between them.  */

#ifndef INPUT_DRAWN_LINE_H
#define INPUT_DRAWN_LINE_H

#include "input/drawn/symbols.h"
#include "solver/neighbours.h"
#include "support/fault.h"

/* Up to 64 cells of a row, a bit for each as in a plane.  */
struct cell_word
{
  uint64_t mines, marks;
};

/* Cells side by side, with their digits and the set of their symbols.  */
struct cell_run
{
  size_t length;
  struct cell_word cells;
  struct counts digits;
  unsigned symbols;
};

enum
{
  LINE_WORDS = LARGEST_SIDE / STRIP_WIDTH
};

/* How a row is written.  */
struct row_form
{
  /* Its cells are set off from each other.  */
  bool spaced;
  /* It has a space or a comma where a cell could be meant.  */
  bool has_gaps;
  bool bracketed;
  /* It is one string in a list.  */
  bool is_string;
  /* The commas or semicolons before its first cell.  */
  size_t empty_fields;
  /* From one cell to the next; zero if that varies.  */
  struct place step;
  /* If a place: its cells are not all set off in the same way there.  */
  struct place uneven;
};

struct line
{
  enum
  {
    /* One row, or several of one form on lines that follow each other.  */
    LINE_ROWS,
    LINE_BLANK,
    /* If it is a row but for its colon, it has that row's WIDTH; else 0.  */
    LINE_LABEL,
    /* The bracket that closes a list of rows.  */
    LINE_CLOSE,
    LINE_END
  } kind;
  /* Of its first cell, if it has one.  */
  struct place place;
  size_t rows, width;
  /* All that the rows show.  */
  unsigned symbols;
  struct row_form form;

  /* If the row could also be numbers: how many, and the first two.  One that
     is too large, or is several zeros, is beyond UINT32_MAX.  */
  size_t numbers;
  uint64_t values[2];

  /* Row by row.  The digits are set only where they may be cells.  */
  struct cell_word cells[LINE_WORDS];
  struct counts digits[LINE_WORDS];
};

/* The place of cell number INDEX of a row at PLACE.  */
static inline struct place
line_cell_place (struct place place, struct place step, size_t index)
{
  return (struct place){ place.line + index * step.line,
                         place.column + index * step.column };
}

#endif
