/* The fixed corner cases, as a whole and as a set of named tests.  */

#ifndef MINE_JUDGE_GENERATE_SUITE_H
#define MINE_JUDGE_GENERATE_SUITE_H

#include "mine-judge/util/batch.h"

enum
{
  SUITE_MOST_TESTS = 40
};

struct suite
{
  /* The small cases come first.  */
  struct batch all;
  /* Parts of ALL, the easy ones first, with names such as
     "02-every-digit".  */
  struct test tests[SUITE_MOST_TESTS];
  size_t test_count;
};

/* The one suite, which is made on the first call.  */
const struct suite *suite_get (void);

#endif
