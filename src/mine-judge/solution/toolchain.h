/* Telling our trouble from a solution's fault: a right program that does
   nothing is built and run in the same way.  */

#ifndef MINE_JUDGE_SOLUTION_TOOLCHAIN_H
#define MINE_JUDGE_SOLUTION_TOOLCHAIN_H

#include "mine-judge/solution/program.h"

/* Whether that works for the language and the limit of PROGRAM, as BUILD.  If
   not, and unless NAME is null, say that the solution of that name cannot be
   judged, and why.  */
bool toolchain_works (const struct program *program, enum build build,
                      const char *name);

#endif
