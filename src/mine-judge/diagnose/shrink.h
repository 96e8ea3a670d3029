/* Making a failing input small.  */

#ifndef MINE_JUDGE_DIAGNOSE_SHRINK_H
#define MINE_JUDGE_DIAGNOSE_SHRINK_H

#include "mine-judge/solution/judge.h"

/* Shrink BATCH, on which PROGRAM gave *FAILURE, for as long as it fails in the
   same way and the program is not over.  *FAILURE ends as that of the
   result.  Return whether that is smaller.  */
bool shrink (struct program *program, struct budget budget,
             struct batch *batch, struct failure *failure);

#endif
