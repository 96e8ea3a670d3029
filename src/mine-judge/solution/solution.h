/* Taking a solution through the steps that program.h lists.  */

#ifndef MINE_JUDGE_SOLUTION_SOLUTION_H
#define MINE_JUDGE_SOLUTION_SOLUTION_H

#include "mine-judge/solution/choose.h"

/* Make the programs of SOLUTION from WORDS: a source, a folder, or an
   executable and its arguments.  Make the CHOICE among them.  If it is for a
   mark or is unclear, the best program and its rivals have run all tests.  */
void solution_open (struct solution *solution, char *const *words,
                    struct choice *choice);

/* Remove the programs' files, and free the memory of both.  */
void solution_close (struct solution *solution, struct choice *choice);

#endif
