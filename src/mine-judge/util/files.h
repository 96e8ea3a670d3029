/* Whole files, and their names.  */

#ifndef MINE_JUDGE_UTIL_FILES_H
#define MINE_JUDGE_UTIL_FILES_H

#include "mine-judge/util/memory.h"

/* Make BYTES those of the file NAME, which may be "-".  Return 0 or an
   errno.  */
int file_read (const char *name, struct vector *bytes);

/* The start of the file NAME; empty if it cannot be read.  It may be a named
   pipe, for which this does not wait.  */
struct short_string file_head (const char *name);

/* Make a new file NAME of BYTES.  False after a message.  */
bool file_write (const char *name, struct slice bytes);

/* Make the folder NAME, and those above it, unless they exist.  False after a
   message, if no file can be made in it.  */
bool file_make_folder (const char *name);

/* NAME as it reads from any folder.  */
struct short_string file_absolute_name (const char *name);

/* Likewise, and without symbolic links; or empty, with errno set.  */
struct short_string file_real_name (const char *name);

/* NAME without the slashes at its end, which a shell adds to a folder.  */
struct short_string file_without_slashes (const char *name);

/* The steps up and down from the folder of the file ONE to that of OTHER.
   Both names start at the same folder.  */
size_t file_distance (const char *one, const char *other);

/* The folders of NAME, with the final slash.  */
struct slice file_folder (const char *name);

/* NAME without its folders and its suffix.  */
struct slice file_stem (const char *name);

/* NAME without its folders.  */
static inline const char *
file_base_name (const char *name)
{
  const char *slash = strrchr (name, '/');
  return slash ? slash + 1 : name;
}

#endif
