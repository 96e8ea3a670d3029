/* Drawn boards, in the layouts that contests use.  */

#ifndef INPUT_GRID_READER_H
#define INPUT_GRID_READER_H

#include "input/grid-line.h"
#include "support/vector.h"

/* Starts zeroed.  */
struct grid_reader
{
  struct reading *reading;
  /* If LOOKED_AHEAD, the line that ended the last board.  */
  struct grid_line line;
  bool looked_ahead;

  /* The announced number of boards, if its count is 1; and those read.  */
  struct grid_numbers announced;
  uintmax_t boards;

  /* A plane needs the number of rows, which only the end of a board tells.
     Until then its mines are kept row by row, and its touches by kind.  */
  struct growing rows, touches, fatal_touches;
};

void grid_reader_start (struct grid_reader *reader, struct reading *reading);

enum read_result grid_reader_next (struct grid_reader *reader);

#endif
