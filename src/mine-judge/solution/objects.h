/* Building C and C++ from several sources.  Each is compiled by itself, in its
   own language, so that one which is not needed cannot fail the build.  */

#ifndef MINE_JUDGE_SOLUTION_OBJECTS_H
#define MINE_JUDGE_SOLUTION_OBJECTS_H

#include "mine-judge/solution/compile.h"
#include "mine-judge/solution/sources.h"

/* As language.h describes them.  */
int objects_build (struct sources *sources, struct recipe *recipe,
                   struct child *child);
int objects_sanitize (struct sources *sources, struct recipe *recipe,
                      struct child *child);

#endif
