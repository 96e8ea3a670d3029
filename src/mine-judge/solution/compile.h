/* Running a language's compiler.  Both functions return 0, or the errno that
   kept it from running, and leave what it wrote in CHILD.  */

#ifndef MINE_JUDGE_SOLUTION_COMPILE_H
#define MINE_JUDGE_SOLUTION_COMPILE_H

#include "mine-judge/process/child.h"
#include "mine-judge/solution/language.h"

enum
{
  COMPILE_SECONDS = 60
};

/* Run COMMAND of LANGUAGE, with further OPTIONS, as RECIPE fills them in.  */
int compile_run (const struct recipe *recipe, const struct language *language,
                 const char *command, const char *options,
                 struct child *child);

/* Try the builds of LANGUAGE in turn.  Set *COMMAND to the one that succeeds,
   or to null.  */
int compile_first (struct recipe *recipe, const struct language *language,
                   const char *options, const char **command,
                   struct child *child);

#endif
