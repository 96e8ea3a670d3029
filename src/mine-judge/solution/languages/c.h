/* Building a program of C and C++.  Each source is compiled by itself, in its
   own language.  The main source is linked alone at first.  For each symbol
   that the linker then misses, the nearest helper that defines it is added,
   until the link succeeds or no helper is left.  So a source that nothing
   needs is never linked.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGES_C_H
#define MINE_JUDGE_SOLUTION_LANGUAGES_C_H

#include "mine-judge/solution/program.h"

/* As language.h describes them.  */
int c_build (struct program *program);
int c_sanitize (struct program *program);

#endif
