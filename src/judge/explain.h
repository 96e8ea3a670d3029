/* Telling a student about a wrong cell: what, why, and what lies around.  */

#ifndef JUDGE_EXPLAIN_H
#define JUDGE_EXPLAIN_H

#include "output/sink.h"
#include "solver/game.h"

/* The cells that are shown: these many to each side of the wrong one.  */
enum
{
  WINDOW_ROWS_AROUND = 2,
  WINDOW_COLUMNS_AROUND = 5
};

struct wrong_cell
{
  struct cell cell;
  char found;
  /* What the output has from that cell on, with the cell's own row first and
     its column in the middle; NUL where it has nothing.  All before the cell
     was right.  */
  char window[WINDOW_ROWS_AROUND + 1][2 * WINDOW_COLUMNS_AROUND + 1];
};

/* Say why the cell is wrong in case NUMBER, which is GAME.  */
void explain_cell (struct sink *report, uintmax_t number,
                   const struct game *game, const struct wrong_cell *wrong);

/* Say why case NUMBER must be "oops!", or must not.  */
void explain_oops (struct sink *report, uintmax_t number,
                   const struct game *game);

#endif
