/* Making a failing input small.  */

#ifndef MINE_JUDGE_RUN_SHRINK_H
#define MINE_JUDGE_RUN_SHRINK_H

#include "mine-judge/run/trial.h"

/* Shrink BATCH, on which TRIAL gave *FAILURE within the limit of MILLISECONDS,
   for as long as it fails in the same way, and for at most ten seconds.
   *FAILURE ends as that of the result.  SCRATCH is working memory.  */
void shrink (struct trial *trial, int64_t milliseconds, struct batch *batch,
             struct failure *failure, struct batch *scratch);

#endif
