/* Building a program of C and C++: choosing the sources, and linking their
   objects.  Each source is compiled by itself, in its own language, so that
   one which is not needed cannot fail the build.

   There are two steps.  First, all sources within the reach that have no
   "main" are linked, as "cc *.c" would do; some may matter only for their
   static initializers.  If that fails, only those are linked that the symbols
   call for, and further sources are compiled one at a time until none is
   missing.  REACH_NEEDED skips the first link.  */

#ifndef MINE_JUDGE_SOLUTION_BUILD_C_H
#define MINE_JUDGE_SOLUTION_BUILD_C_H

#include "mine-judge/solution/sources.h"

/* As language.h describes them.  */
int link_build (struct sources *sources, struct recipe *recipe,
                struct child *child);
int link_sanitize (struct sources *sources, struct recipe *recipe,
                   struct child *child);

#endif
