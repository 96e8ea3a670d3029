/* The files that can be seen in a sandbox.  Each function adds options of
   bubblewrap to WORDS.  All that they show is read-only.  */

#ifndef MINE_JUDGE_SANDBOX_VIEW_H
#define MINE_JUDGE_SANDBOX_VIEW_H

#include "mine-judge/sandbox/sandbox.h"
#include "mine-judge/util/words.h"

/* Where our own program is, inside.  */
#define INNER_JUDGE "/run/mine-judge"

/* Show the system's folders and our own program, but neither the filter nor
   the private files in /etc.  The current folder keeps its name, and is
   empty.  */
void view_system (struct vector *words);

/* Show FILE, which may be a folder, under the name that it has here.  */
void view_file (struct vector *words, const char *option, const char *file);

/* Hide the words FILES, which may be folders, if the system's folders show
   them.  */
void view_hide (struct vector *words, const struct vector *files);

/* Copy the COUNT TESTS, which have their text, to the empty WORKSPACE, and
   show that.  False after a message.  */
bool view_tests (struct vector *words, const struct test *tests, size_t count,
                 const char *workspace);

#endif
