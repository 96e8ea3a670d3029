/* Running a language's compiler, or another tool of a build.  */

#ifndef MINE_JUDGE_SOLUTION_COMPILE_H
#define MINE_JUDGE_SOLUTION_COMPILE_H

#include "mine-judge/solution/language.h"

enum
{
  COMPILE_SECONDS = 60
};

/* Run COMMAND of LANGUAGE, with further OPTIONS, as RECIPE fills them in.
   Return 0, or the errno that kept it from running.  What it wrote is left in
   CHILD.  */
int compile_run (const struct recipe *recipe, const struct language *language,
                 const char *command, const char *options,
                 struct child *child);

#endif
