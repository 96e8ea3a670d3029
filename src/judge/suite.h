/* One fixed file of corner cases.  */

#ifndef JUDGE_SUITE_H
#define JUDGE_SUITE_H

#include "judge/testcase.h"

typedef void suite_taker (void *context, const struct testcase *testcase);

/* Give every case to TAKE, with CONTEXT.  The small ones come first.  */
void suite_run (suite_taker *take, void *context);

#endif
