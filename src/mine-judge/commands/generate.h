/* The command "generate": writing cases and test sets.  */

#ifndef MINE_JUDGE_COMMANDS_GENERATE_H
#define MINE_JUDGE_COMMANDS_GENERATE_H

#include "mine-judge/generate/generator.h"

/* Write COUNT cases of GENERATOR: squares as judge input, and rectangles as
   grid input.  */
void write_random_cases (struct generator *generator, uintmax_t count,
                         struct sink *sink);

/* Write each test of the suite into FOLDER, as NAME.in and NAME.ans.  False
   after a message.  If one exists or cannot be written, none is left.  */
bool write_test_set (const char *folder);

#endif
