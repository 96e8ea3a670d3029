/* Running a program once, in the surroundings that the manual promises.  */

#ifndef MINE_JUDGE_SOLUTION_RUN_H
#define MINE_JUDGE_SOLUTION_RUN_H

#include "mine-judge/solution/program.h"

/* Run BUILD of PROGRAM as REQUEST says, whose launch is filled in here, and
   leave the result in its child.  A source starts in an empty folder each
   time.  Return 0, or the errno that kept it from running: EINTR if a signal
   has asked us to end.  */
int run_program (struct program *program, enum build build,
                 struct child_request request);

#endif
