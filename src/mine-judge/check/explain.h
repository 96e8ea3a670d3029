/* Telling a student what is wrong with an output, and why.  */

#ifndef MINE_JUDGE_CHECK_EXPLAIN_H
#define MINE_JUDGE_CHECK_EXPLAIN_H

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

/* Where white space is, and so how many line ends the format has there.  */
enum gap
{
  GAP_AT_START,
  GAP_WITHIN_ROW,
  GAP_BETWEEN_ROWS,
  GAP_AFTER_CASE
};

static inline size_t
gap_line_ends (enum gap gap)
{
  return gap == GAP_AFTER_CASE ? 2 : gap == GAP_BETWEEN_ROWS;
}

/* A line that ends too soon or too late: ROW, from 1, of case NUMBER.  */
struct misfit
{
  enum
  {
    MISFIT_NONE,
    MISFIT_SHORT_ROW,
    MISFIT_LONG_ROW,
    MISFIT_FEW_ROWS,
    MISFIT_EXTRA_LINE
  } kind;
  uintmax_t number;
  size_t row;
};

/* Say that LINE has white space other than a line end.  */
void explain_spaces (struct sink *report, uintmax_t line);

/* Say that the gap which starts on LINE has FOUND line ends.  */
void explain_line_ends (struct sink *report, uintmax_t line, enum gap wanted,
                        size_t found);

/* Return whether there is a misfit to tell of.  */
bool explain_misfit (struct sink *report, const struct misfit *misfit);

/* Say why the cell is wrong in case NUMBER, which is GAME.  */
void explain_cell (struct sink *report, uintmax_t number,
                   const struct game *game, const struct wrong_cell *wrong);

/* Say why case NUMBER must be "oops!", or must not.  */
void explain_oops (struct sink *report, uintmax_t number,
                   const struct game *game);

#endif
