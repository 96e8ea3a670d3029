/* One line of grid input: a row of cells, a label, or numbers.  */

#ifndef INPUT_GRID_LINE_H
#define INPUT_GRID_LINE_H

#include "input/reading.h"

enum grid_line_kind
{
  GRID_ROW,
  /* A blank line or a label.  */
  GRID_SEPARATOR,
  GRID_NUMBERS,
  GRID_END,
  /* Numbers that make no header.  They still end the board above them.  */
  GRID_BAD_NUMBERS,
  GRID_FAULT
};

/* "N", "ROWS COLUMNS" or a count of boards.  */
struct grid_numbers
{
  struct place place;
  size_t count;
  uint32_t values[2];
};

struct grid_line
{
  enum grid_line_kind kind;
  /* Of its first character that is not a space.  */
  struct place place;
  struct grid_numbers numbers;
  /* For a row: a bit for each cell, as in a plane.  */
  size_t width;
  uint64_t mines[LARGEST_SIDE / STRIP_WIDTH];
  uint64_t marks[LARGEST_SIDE / STRIP_WIDTH];
};

/* Read the next line into LINE.  For the two bad kinds, set the fault.  */
void grid_line_read (struct grid_line *line, struct reading *reading);

#endif
