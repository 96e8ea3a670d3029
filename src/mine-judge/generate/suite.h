/* One fixed file of corner cases.  */

#ifndef MINE_JUDGE_GENERATE_SUITE_H
#define MINE_JUDGE_GENERATE_SUITE_H

#include "mine-judge/batch.h"

typedef void suite_taker (void *context, const struct testcase *testcase);

/* Give every case to TAKE, with CONTEXT.  The small ones come first.  */
void suite_run (suite_taker *take, void *context);

#endif
