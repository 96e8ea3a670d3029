/* Searching for a small input on which a solution fails.  */

#ifndef MINE_JUDGE_COMMANDS_STRESS_H
#define MINE_JUDGE_COMMANDS_STRESS_H

#include "command/app.h"
#include "mine-judge/solution/rules.h"

/* Run the solution WORDS on the suite, then on ROUNDS of random cases from
   SEED.  A failing input goes to standard output, and all else to standard
   error.  */
enum status stress_run (char *const *words, uint64_t seed, uintmax_t rounds,
                        const struct run_rules *rules);

#endif
