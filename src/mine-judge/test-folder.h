/* A teacher's own tests: the files *.in of a folder.  */

#ifndef MINE_JUDGE_TEST_FOLDER_H
#define MINE_JUDGE_TEST_FOLDER_H

#include "mine-judge/batch.h"

/* Set *TESTS to those of FOLDER, in the order of their names, and return how
   many there are; or 0 after a message.  Call it once.  */
size_t test_folder_read (const char *folder, const struct test **tests);

#endif
