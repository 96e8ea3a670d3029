/* Marking solutions: a table with a row for each.  */

#ifndef MINE_JUDGE_GRADE_H
#define MINE_JUDGE_GRADE_H

#include "command/program.h"
#include "mine-judge/solution/rules.h"

/* Run each of FILES, which ends in a null pointer, on the tests in FOLDER or,
   if that is null, on the suite's.  */
enum status grade_run (char *const *files, const char *folder,
                       const struct run_rules *rules);

#endif
