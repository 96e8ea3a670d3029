/* Finding the main sources that may use a file, to judge by their text.  That
   spares building the other exercises and the libraries of a folder.  */

#ifndef MINE_JUDGE_SOLUTION_USERS_H
#define MINE_JUDGE_SOLUTION_USERS_H

#include "mine-judge/solution/list.h"

/* FILE and the files of FOLDER that seem to use it, also through others, as
   new files.  The search ends once they are more than MOST.  A file that is
   set aside is among them only if TAKES_SET_ASIDE.  */
struct vector users_find (const struct folder *folder, struct file *file,
                          bool takes_set_aside, size_t most);

#endif
