/* A teacher's own tests: the files *.in of a folder.  */

#ifndef MINE_JUDGE_COMMANDS_TEST_FOLDER_H
#define MINE_JUDGE_COMMANDS_TEST_FOLDER_H

#include "mine-judge/solution/rules.h"

/* Give RULES the tests of FOLDER, in the order of their names.  False after a
   message.  If WARNS, warn of those that are not as the statement allows.  Call
   it once.  */
bool test_folder_read (const char *folder, bool warns,
                       struct run_rules *rules);

#endif
