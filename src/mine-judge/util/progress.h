/* One line of progress, if standard error is a terminal.  */

#ifndef MINE_JUDGE_UTIL_PROGRESS_H
#define MINE_JUDGE_UTIL_PROGRESS_H

#include <stdint.h>

/* Show ACTIVITY, and that it is at STEP of STEPS unless STEPS is 0.  */
void progress_show (const char *activity, uintmax_t step, uintmax_t steps);

/* Erase the line, before other text is written.  */
void progress_clear (void);

#endif
