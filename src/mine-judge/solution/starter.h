/* Knowing the files that the teacher has handed out, by their contents.  Only
   their digests enter a sandbox, as they may include the teacher's answer.  */

#ifndef MINE_JUDGE_SOLUTION_STARTER_H
#define MINE_JUDGE_SOLUTION_STARTER_H

#include "mine-judge/solution/program.h"

/* Add to the words DIGESTS that of each source and header of PATH, which is a
   file or a folder.  False after a message, if there is none.  */
bool starter_read (struct vector *digests, const char *path);

/* Whether the file NAME is one of the starter's in RULES, line ends aside.  */
bool starter_has (const struct run_rules *rules, const char *name);

/* Whether PROGRAM, which has a main source, uses only such files.  */
bool starter_has_all_files (const struct program *program);

#endif
