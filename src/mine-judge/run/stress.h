/* Searching for a small input on which a solution fails.  */

#ifndef MINE_JUDGE_RUN_STRESS_H
#define MINE_JUDGE_RUN_STRESS_H

#include <stdint.h>

#include "output/sink.h"

struct stress_options
{
  char *const *command;
  uint64_t seed;
  uintmax_t rounds;
  int64_t milliseconds;
};

enum stress_result
{
  STRESS_PASSED,
  STRESS_FAILED,
  STRESS_TROUBLE
};

/* Run the command on the suite, then on random rounds.  A failing input goes
   to OUTPUT; progress and explanations go to standard error.  Call it once. */
enum stress_result stress_run (const struct stress_options *options,
                               struct sink *output);

#endif
