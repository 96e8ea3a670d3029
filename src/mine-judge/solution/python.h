/* Checking the syntax of a Python program.  */

#ifndef MINE_JUDGE_SOLUTION_PYTHON_H
#define MINE_JUDGE_SOLUTION_PYTHON_H

#include "mine-judge/solution/sources.h"

/* As language.h describes it.  */
int python_build (struct sources *sources, struct recipe *recipe,
                  struct child *child);

#endif
