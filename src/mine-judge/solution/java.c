#include <config.h>

#include "mine-judge/solution/java.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "mine-judge/memory.h"
#include "mine-judge/process/workspace.h"

char *
java_wanted_class (struct slice errors)
{
  static const char words[] = "should be declared in a file named ";
  const char *found = slice_find (errors, words);
  if (!found)
    return NULL;
  struct slice name = slice_first_line (
      (struct slice){ found + strlen (words), errors.end });
  name.end = slice_find (name, ".java");
  if (!name.end || slice_find (name, "/"))
    return NULL;
  return string_printf ("%.*s", (int)slice_size (name), name.start);
}

/* nftw passes no context.  */
static struct
{
  size_t folder_length;
  const char *likely;
  char *found;
} search;

/* A class file starts with its names, each after its length.  */
static bool
has_main (const char *file_name)
{
  static char start[64 * 1024];
  FILE *file = fopen (file_name, "r");
  struct slice names
      = { start, start + (file ? fread (start, 1, sizeof start, file) : 0) };
  if (file)
    fclose (file);
  return slice_find (names, "\4main")
         && slice_find (names, "([Ljava/lang/String;)V");
}

static int
visit_class_file (const char *file_name, const struct stat *status, int type,
                  struct FTW *where)
{
  (void)status;
  const char *suffix = strrchr (file_name, '.');
  if (type != FTW_F || !suffix || strcmp (suffix, ".class") != 0
      || !has_main (file_name))
    return 0;

  const char *base = file_name + where->base;
  bool is_likely
      = strlen (search.likely) == (size_t)(suffix - base)
        && strncmp (base, search.likely, strlen (search.likely)) == 0;
  if (is_likely || !search.found || strcmp (base, "Main.class") == 0)
    {
      const char *path = file_name + search.folder_length + 1;
      free (search.found);
      search.found = string_printf ("%.*s", (int)(suffix - path), path);
    }
  return is_likely;
}

void
java_find_main (const char *folder, char **name)
{
  search.folder_length = strlen (folder);
  search.likely = *name;
  search.found = NULL;
  nftw (folder, visit_class_file, WORKSPACE_OPEN_FOLDERS, FTW_PHYS);
  if (!search.found)
    return;

  /* The folders are its package.  */
  for (char *slash = search.found; (slash = strchr (slash, '/')) != NULL;)
    *slash = '.';
  free (*name);
  *name = search.found;
}
