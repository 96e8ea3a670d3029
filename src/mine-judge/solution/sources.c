#include <config.h>

#include "mine-judge/solution/sources.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "mine-judge/memory.h"
#include "mine-judge/process/workspace.h"
#include "mine-judge/solution/executable.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

static bool
is_folder (const char *name)
{
  struct stat status;
  return stat (name, &status) == 0 && S_ISDIR (status.st_mode);
}

bool
sources_are_named_by (const char *name)
{
  struct stat status;
  return stat (name, &status) == 0
         && (S_ISDIR (status.st_mode)
             || (S_ISREG (status.st_mode) && language_of (name)
                 && !executable_is_script (name)));
}

/* Whether the file at PATH within a folder is hidden, or is a tool's.  */
static bool
is_left_out (const char *path)
{
  static const char *const parts[]
      = { "/.",     "/__MACOSX/",  "/CMakeFiles/", "/module-info.java",
          "/venv/", "/__init__.py" };
  for (size_t i = 0; i < COUNT_OF (parts); i++)
    if (strstr (path, parts[i]))
      return true;
  return false;
}

/* nftw passes no context.  It walks "NAME/.", since NAME may be a link.  */
static struct
{
  struct sources *sources;
  const char *name;
} walk;

static int
visit_entry (const char *path, const struct stat *status, int type,
             struct FTW *where)
{
  const char *inside = path + strlen (walk.name) + strlen ("/.");
  if (is_left_out (inside)
      || (type == FTW_D && strcasecmp (path + where->base, "include") != 0))
    return 0;
  bool has_slash = walk.name[strlen (walk.name) - 1] == '/';
  char *file
      = string_printf ("%s%s", walk.name, inside + (has_slash && *inside));
  if (type == FTW_DNR || type == FTW_NS)
    {
      message_file_error (file, EACCES);
      free (file);
      return 1;
    }
  if (type == FTW_D)
    words_add (&walk.sources->includes, file);
  else
    words_take (&walk.sources->contents,
                string_printf ("%s%s", inside + 1, type == FTW_SL ? "@" : ""));
  if (S_ISREG (status->st_mode) && language_of (file))
    words_add (&walk.sources->files, file);
  free (file);
  return 0;
}

static bool
walk_folder (struct sources *sources, const char *name)
{
  walk.sources = sources;
  walk.name = name;
  char *start = string_printf ("%s/.", name);
  int result = nftw (start, visit_entry, WORKSPACE_OPEN_FOLDERS, FTW_PHYS);
  if (result < 0)
    message_file_error (name, errno);
  free (start);
  words_sort (&sources->files);
  words_sort (&sources->contents);
  words_sort (&sources->includes);
  return result == 0;
}

bool
sources_find (struct sources *sources, const char *name)
{
  if (!is_folder (name))
    words_add (&sources->files, name);
  else if (!walk_folder (sources, name))
    return false;

  for (size_t i = 0; i < sources->files.count; i++)
    {
      const char *file = words_at (&sources->files, i);
      if (access (file, R_OK) != 0)
        {
          message_file_error (file, errno);
          return false;
        }
      sources->language
          = i == 0 ? language_of (file)
                   : language_join (sources->language, language_of (file));
    }
  return true;
}

char *
sources_describe (const struct sources *sources, const char *name,
                  const struct child *compiler)
{
  /* Of the compiler's errors, only these point to two versions of a
     solution.  */
  struct slice errors = slice_of (&compiler->errors);
  if (sources->files.count == 1
      || (compiler->code != 0 && !slice_find (errors, "multiple definition")
          && !slice_find (errors, "duplicate ")))
    return NULL;
  if (sources->contents.count == 0)
    return string_printf (_ ("%s: the folder is empty"), quote (name).text);
  struct vector list = { 0 };
  for (size_t i = 0; i < sources->contents.count; i++)
    {
      const char *file = words_at (&sources->contents, i);
      must_allocate (VECTOR_APPEND (&list, ", ", i > 0 ? 2 : 0)
                     && VECTOR_APPEND (&list, file, strlen (file)));
    }
  char *description = string_printf (
      sources->files.count == 0
          ? _ ("%s: no source in C, C++, Java or Python; the folder holds: %s")
          : _ (
              "%s: its sources do not make one program; the folder holds: %s"),
      quote (name).text, quote_bytes (list.items, list.count).text);
  free (list.items);
  return description;
}

void
sources_free (struct sources *sources)
{
  words_free (&sources->files);
  words_free (&sources->contents);
  words_free (&sources->includes);
}
