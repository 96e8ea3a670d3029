/* Building C and C++ from several sources.  Each is compiled by itself, in its
   own language, so that one which is not needed cannot fail the build.  */

#ifndef MINE_JUDGE_SOLUTION_OBJECTS_H
#define MINE_JUDGE_SOLUTION_OBJECTS_H

#include "mine-judge/solution/compile.h"
#include "mine-judge/solution/sources.h"

/* Make the program of RECIPE, and record which parts of SOURCES it uses.
   Return as compile_run does; it is made if CHILD has succeeded.  */
int objects_build (struct sources *sources, const struct recipe *recipe,
                   struct child *child);

/* After that, make it of the same parts again, with further OPTIONS.  */
int objects_rebuild (struct sources *sources, const struct recipe *recipe,
                     const char *options, struct child *child);

#endif
