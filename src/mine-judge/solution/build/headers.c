#include <config.h>

#include "mine-judge/solution/build/headers.h"

#include <stdlib.h>
#include <strings.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "mine-judge/solution/errors.h"

void
headers_start (struct headers *headers, const struct folder *folder,
               const struct source_file *source)
{
  for (size_t steps = 0; headers->folders.count < folder->includes.count;
       steps++)
    for (size_t i = 0; i < folder->includes.count; i++)
      if (file_distance (source->name, words_at (&folder->includes, i))
          == steps)
        words_add (&headers->folders, words_at (&folder->includes, i));
}

/* The path in FOLDER that ends with NAME and is nearest to SOURCE, or null.
   Of two as near, it is the one in the same letter case.  */
static const char *
find_nearest (const struct folder *folder, const struct source_file *source,
              const char *name)
{
  const char *nearest = NULL;
  size_t least = SIZE_MAX;
  for (size_t i = 0; i < folder->contents.count; i++)
    {
      const char *path = words_at (&folder->contents, i);
      if (strlen (path) < strlen (name))
        continue;
      const char *end = path + strlen (path) - strlen (name);
      const size_t rank
          = 2 * file_distance (source->path, path) + (strcmp (end, name) != 0);
      if ((end == path || end[-1] == '/') && strcasecmp (end, name) == 0
          && rank < least)
        {
          nearest = path;
          least = rank;
        }
    }
  return nearest;
}

/* Write STUB, which includes FILE.  */
static bool
write_stub (const char *stub, const char *file)
{
  char *parent
      = string_printf ("%.*s", (int)(file_base_name (stub) - stub), stub);
  char *absolute = file_absolute_name (file);
  /* A header's name has no escapes, but there are two ways to enclose it.  */
  char *line = string_printf (strchr (absolute, '"') ? "#include <%s>\n"
                                                     : "#include \"%s\"\n",
                              absolute);
  const bool is_written = file_make_folder (parent)
                          && file_write (stub, slice_of_string (line)) == 0;
  free (parent);
  free (absolute);
  free (line);
  return is_written;
}

/* Each stub has a folder of its own.  For "../../inc/a.h", the stub is inc/a.h
   there, and the compiler searches a folder two levels below.  What follows
   the leading dots is the end of a real path, so it has no "..": no name leads
   out of the workspace.  */
bool
headers_supply (struct headers *headers, struct folder *folder,
                const struct source_file *source, const char *name)
{
  for (size_t i = 0; i < headers->names.count; i++)
    if (strcmp (words_at (&headers->names, i), name) == 0)
      return false;
  const char *rest = name;
  while (strncmp (rest, "../", strlen ("../")) == 0)
    rest += strlen ("../");
  const char *path = find_nearest (folder, source, rest);
  if (!path)
    return false;

  char *search
      = string_printf ("%s/%zu/%.*s", folder->workspace, folder->files_made++,
                       (int)(rest - name), name);
  /* Turn each "../" at its end into "__/".  */
  for (char *dot = search + strlen (folder->workspace);
       (dot = strchr (dot, '.')) != NULL;)
    *dot = '_';
  words_take (&headers->folders, search);
  words_add (&headers->names, name);
  words_take (&headers->stubs, string_printf ("%s%s", search, name));
  words_take (&headers->files, string_printf ("%s%s", folder->prefix, path));
  const size_t last = headers->names.count - 1;
  return file_make_folder (search)
         && write_stub (words_at (&headers->stubs, last),
                        words_at (&headers->files, last));
}

void
headers_restore_names (const struct headers *headers,
                       const struct folder *folder, struct vector *messages)
{
  for (size_t i = 0; i < headers->stubs.count; i++)
    {
      /* The two ways in which a stub starts the list of including files.  */
      const char *stub = words_at (&headers->stubs, i);
      char *continued = string_printf ("%s:1,\n                 from ", stub);
      char *whole = string_printf ("In file included from %s:1:\n", stub);
      errors_replace (messages, continued, "");
      errors_replace (messages, whole, "");
      errors_replace (messages, stub, words_at (&headers->files, i));
      free (continued);
      free (whole);
    }
  if (headers->stubs.count > 0)
    {
      char *absolute = file_absolute_name (folder->prefix);
      errors_replace (messages, absolute, folder->prefix);
      free (absolute);
    }
}

void
headers_free (struct headers *headers)
{
  words_free (&headers->folders);
  words_free (&headers->names);
  words_free (&headers->stubs);
  words_free (&headers->files);
}
