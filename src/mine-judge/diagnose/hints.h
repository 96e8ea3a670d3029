/* Guessing the mistake behind a failure, and testing the guess with further
   small runs.  */

#ifndef MINE_JUDGE_DIAGNOSE_HINTS_H
#define MINE_JUDGE_DIAGNOSE_HINTS_H

#include "mine-judge/solution/trial.h"

/* A translated hint on why CASES give FAILURE, which always repeats; or null
   if the evidence supports none.  */
const char *hints_find (struct trial *trial, struct cases cases,
                        const struct failure *failure);

#endif
