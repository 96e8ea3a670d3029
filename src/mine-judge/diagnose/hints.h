/* Hints: what further small runs show about a failure, and a mistake that
   would explain it.  */

#ifndef MINE_JUDGE_DIAGNOSE_HINTS_H
#define MINE_JUDGE_DIAGNOSE_HINTS_H

#include "mine-judge/diagnose/finding.h"

/* Set the hint of FINDING, which is steady, if the evidence supports one.
   Also set whether it comes on any input.  */
void hints_find (struct finding *finding, struct program *program,
                 struct budget budget);

#endif
