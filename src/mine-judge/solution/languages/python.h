/* Preparing a Python program: finding the modules that it imports from its
   folder, and checking their syntax.  Python itself does both, and runs none
   of them.

   A program imports from its own folder, then from the library, and then from
   the nearest file of the missing name.  If it imports its own package, it
   runs as a module of that, and otherwise as a script.  A folder's only file
   imports from the library alone, since its neighbours may be classmates.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGES_PYTHON_H
#define MINE_JUDGE_SOLUTION_LANGUAGES_PYTHON_H

#include "mine-judge/solution/program.h"

/* As language.h describes it.  */
int python_build (struct program *program);

#endif
