/* The files that can be seen in a sandbox.  Each function adds options of
   bubblewrap to WORDS.  All that they show is read-only.  */

#ifndef MINE_JUDGE_SANDBOX_VIEW_H
#define MINE_JUDGE_SANDBOX_VIEW_H

#include "mine-judge/util/batch.h"
#include "mine-judge/util/words.h"

/* Where our own program and the tests are, inside.  */
#define INNER_JUDGE "/run/mine-judge"
#define INNER_TESTS "/run/tests"

/* Show the system's folders and our own program, but neither the filter nor
   the private files in /etc.  The current folder keeps its name, and is
   empty.  */
void sandbox_view_system (struct vector *words);

/* Show the file or folder NAME, under that name.  */
void sandbox_view_solution (struct vector *words, const char *name);

/* Copy the COUNT TESTS, which have their text, to the empty WORKSPACE, and
   show that.  False after a message.  */
bool sandbox_view_tests (struct vector *words, const struct test *tests,
                         size_t count, const char *workspace);

#endif
