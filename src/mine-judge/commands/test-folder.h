/* A teacher's own tests: the files *.in of a folder.  */

#ifndef MINE_JUDGE_COMMANDS_TEST_FOLDER_H
#define MINE_JUDGE_COMMANDS_TEST_FOLDER_H

#include "mine-judge/util/batch.h"

/* Set *TESTS to those of FOLDER, in the order of their names, and return how
   many there are; or 0 after a message.  If WARNS, warn of those that are not
   as the statement allows.  Call it once.  */
size_t test_folder_read (const char *folder, bool warns,
                         const struct test **tests);

#endif
