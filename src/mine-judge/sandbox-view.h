/* The files that can be seen in a sandbox.  Each function adds options of
   bubblewrap to WORDS.  All that they show is read-only.  */

#ifndef MINE_JUDGE_SANDBOX_VIEW_H
#define MINE_JUDGE_SANDBOX_VIEW_H

#include "mine-judge/process/words.h"

/* Where our own program is, inside.  */
#define INNER_JUDGE "/run/mine-judge"

/* Show the system's folders and our own program, but not the filter.  The
   current folder keeps its name, and is empty.  */
void sandbox_view_system (struct vector *words);

/* Show the file or folder NAME, under that name.  */
void sandbox_view_solution (struct vector *words, const char *name);

#endif
