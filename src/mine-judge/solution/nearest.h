/* Finding what a file lacks: a header, a symbol, a class or a module.  It
   comes from the nearest file that has it, counted in steps up and down
   between folders.  A file that is set aside is further than all that are not,
   unless the one that needs it is set aside too.  */

#ifndef MINE_JUDGE_SOLUTION_NEAREST_H
#define MINE_JUDGE_SOLUTION_NEAREST_H

#include "mine-judge/solution/list.h"

struct need
{
  const struct file *user;
  /* How well FILE supplies WANTED, or 0 if it does not.  It may run a
     compiler, so no file is asked that is further away than one that does.  */
  int (*fit) (struct file *file, void *wanted);
  void *wanted;
};

/* The nearest file of FOLDER that meets NEED, and of those the best fit; or
   null.  The user itself is not asked, nor a file in another language.  If
   others would do as well and differ from it, add them and it to the files
   SUPPLIERS, unless that is null.  */
struct file *nearest_find (const struct folder *folder, struct need need,
                           struct vector *suppliers);

/* The other files of FOLDER that could be built with USER, as new files, the
   nearest first.  */
struct vector nearest_first (const struct folder *folder,
                             const struct file *user);

#endif
