/* Finding the source files of a solution, which is one file or a folder.  */

#ifndef MINE_JUDGE_SOLUTION_SOURCES_H
#define MINE_JUDGE_SOLUTION_SOURCES_H

#include "mine-judge/process/child.h"
#include "mine-judge/solution/language.h"

/* Starts zeroed, and stays so for a solution that is a program.  */
struct sources
{
  /* Null if there is no source, or if they cannot be built together.  */
  const struct language *language;
  /* Words, in order: the sources; and for a folder, all that it holds, and the
     folders in it that are named "include".  */
  struct vector files, contents, includes;
};

/* Whether the operand NAME is a source or a folder, rather than a program.  */
bool sources_are_named_by (const char *name);

/* Fill SOURCES from such a NAME.  Hidden files and those of tools are left
   out, and no symbolic link in a folder is followed.  False after a message,
   if something cannot be read.  */
bool sources_find (struct sources *sources, const char *name);

/* The SOURCES of NAME have not been built, and COMPILER is the last try if
   there was one.  If the choice of files is at fault, return a new message
   that says what the folder holds; else null.  */
char *sources_describe (const struct sources *sources, const char *name,
                        const struct child *compiler);

void sources_free (struct sources *sources);

#endif
