/* Comparing an output with the right one, as both stream by.

   The cells are compared without regard to white space.  If they all agree
   and the white space does not, the fault is one of layout alone.  */

#ifndef MINE_JUDGE_CHECK_CHECK_H
#define MINE_JUDGE_CHECK_CHECK_H

#include "input/reader.h"
#include "mine-judge/check/explain.h"
#include "output/draw.h"

enum verdict
{
  VERDICT_ACCEPTED,
  VERDICT_LAYOUT,
  VERDICT_WRONG
};

struct checker
{
  /* The output.  If a read from it fails, the verdict means nothing.  */
  struct source source;
  enum verdict verdict;
  /* Unless accepted, the buffer holds the reason, as translated lines.  It is
     never flushed.  */
  struct sink report;

  /* The line of the output; the cases begun, and the rows of the last.  */
  uintmax_t line, cases;
  size_t rows;
  /* The first misfit around this case.  It would shift the cells, so it
     explains a difference better than the cell at which that shows.  */
  struct misfit misfit;
  char expected[DRAW_GROUP * LARGEST_SIDE + DRAW_OVERRUN];
};

/* Solve the cases of READER with GAME, and let the COUNT CHECKERS, whose
   sources must be open, judge their outputs.  False, with the reader's fault
   set, if the input is bad.  */
bool check_outputs (struct reader *reader, struct game *game,
                    struct checker checkers[], size_t count);

/* A translated line that names VERDICT.  */
const char *check_verdict_line (enum verdict verdict);

#endif
