/* Finding the programs in a folder.  Each has a start: a source that defines
   "main", or a Python file that no other imports or that names "__main__".  A
   lone file counts as a folder that holds nothing else.  */

#ifndef MINE_JUDGE_SOLUTION_FOLDER_H
#define MINE_JUDGE_SOLUTION_FOLDER_H

#include <stdint.h>

#include "mine-judge/solution/language.h"

struct source_file
{
  /* With the folder's name in front; and the part of that within it.  */
  char *name;
  const char *path;
  const struct language *language;
  uintmax_t size;
  bool is_start;
  struct outline outline;
};

/* The eight largest starts are tried, and then a smaller one that is called
   "main".  */
enum
{
  FOLDER_MOST_STARTS = 8 + 1
};

/* Starts zeroed.  */
struct folder
{
  bool is_lone_file;
  /* Of struct source_file.  The first are the STARTS to try, in order.  */
  struct vector sources;
  size_t starts;
  /* Sorted words: all that it holds, and the folders in it that are named
     "include".  */
  struct vector contents, includes;
};

/* Whether the operand NAME is a source or a folder, rather than a program.  */
bool folder_is_named_by (const char *name);

/* Fill FOLDER from such a NAME.  Hidden files and those of tools are left out,
   and no symbolic link in a folder is followed.  False after a message, if
   something cannot be read.  */
bool folder_read (struct folder *folder, const char *name);

void folder_free (struct folder *folder);

static inline struct source_file *
folder_source (const struct folder *folder, size_t index)
{
  return (struct source_file *)folder->sources.items + index;
}

#endif
