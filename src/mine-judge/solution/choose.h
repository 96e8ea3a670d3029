/* Choosing the program of a solution that is marked, from the scores.  Nothing
   is run here.

   The best program passes most tests.  The solution gets its mark, unless the
   student may have meant something else that would give another.  */

#ifndef MINE_JUDGE_SOLUTION_CHOOSE_H
#define MINE_JUDGE_SOLUTION_CHOOSE_H

#include "mine-judge/solution/program.h"

enum choice_result
{
  CHOICE_MADE,
  /* These give the verdict "??".  */
  CHOICE_IS_UNCLEAR,
  CHOICE_HAS_NO_SOURCE,
  CHOICE_HAS_ONLY_STARTER,
  CHOICE_HAS_NOTHING_TO_RUN,
  CHOICE_IS_TOO_LARGE,
  CHOICE_IS_NO_PROGRAM,
  /* No fault of the solution's, and a message has said what it is.  */
  CHOICE_TROUBLE
};

/* Starts zeroed.  */
struct choice
{
  enum choice_result result;
  /* If the choice is made or unclear: the best program.  */
  struct program *best;
  /* What makes it unclear: rivals, of struct program *; files among which a
     build had to choose; and the folder's unopened files.  */
  struct vector rivals, suppliers;
  bool doubts_unopened;
};

/* Make CHOICE, or make it again, among the programs of SOLUTION.  */
void choose (struct choice *choice, const struct solution *solution);

#endif
