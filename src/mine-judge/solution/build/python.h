/* Preparing a Python program: finding the modules that it imports from its
   folder, and checking their syntax.  Python itself does both.

   A program imports from its own folder, then from the library, and then from
   each folder above it within the solution.  With relative imports it runs as
   a module of its package, and otherwise as a script.

   An import may stand where it is never reached, or in a "try", and a program
   may set its own path.  So with REACH_NEEDED it runs as "python3 FILE" would
   run it: as a script, without the folders above, and with no module
   checked.  */

#ifndef MINE_JUDGE_SOLUTION_BUILD_PYTHON_H
#define MINE_JUDGE_SOLUTION_BUILD_PYTHON_H

#include "mine-judge/solution/sources.h"

/* As language.h describes it.  */
int python_build (struct sources *sources, struct recipe *recipe,
                  struct child *child);

#endif
