#include <config.h>

#include "mine-judge/solution/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "mine-judge/solution/executable.h"
#include "support/message.h"

enum
{
  /* A larger source is not outlined, and is taken for a start.  */
  MOST_OUTLINED_BYTES = 4 * 1024 * 1024
};

bool
folder_is_named_by (const char *name)
{
  struct stat status;
  return stat (name, &status) == 0
         && (S_ISDIR (status.st_mode)
             || (S_ISREG (status.st_mode) && language_of (name)
                 && !executable_is_script (name)));
}

/* Whether the file NAME is hidden, or is a tool's.  */
static bool
is_ignored (const char *name)
{
  static const char *const names[]
      = { "__MACOSX", "CMakeFiles", "module-info.java", "site-packages",
          "venv" };
  for (size_t i = 0; i < COUNT_OF (names); i++)
    if (strcmp (name, names[i]) == 0)
      return true;
  return *name == '.';
}

/* Add the source NAME of that SIZE, which ends in its PATH within FOLDER.
   Return 0 or an errno.  */
static int
add_source (struct folder *folder, const char *name, const char *path,
            off_t size)
{
  static struct vector bytes;
  bytes.count = 0;
  int error = size <= MOST_OUTLINED_BYTES ? file_read (name, &bytes)
              : access (name, R_OK) == 0  ? 0
                                          : errno;
  struct slice text = slice_of (&bytes);
  struct source_file source = { .name = string_printf ("%s", name),
                                .language = language_of (name),
                                .size = (uintmax_t)size };
  source.path = source.name + strlen (name) - strlen (path);
  if (slice_starts_with (text, BOM_UTF8))
    text.start += strlen (BOM_UTF8);
  source.language->outline (&source.outline, text, path);
  /* A NUL suggests UTF-16, in which the outline would miss a "main".  */
  source.is_start = source.outline.has_main || size > MOST_OUTLINED_BYTES
                    || memchr (text.start, '\0', slice_size (text));
  must_allocate (VECTOR_APPEND (&folder->sources, &source, 1));
  return error;
}

/* Add the file NAME, whose first TOP bytes name FOLDER.  If it is a folder too,
   add it to FOUND.  Return 0 or an errno.  */
static int
add_entry (struct folder *folder, const char *name, size_t top,
           struct vector *found)
{
  struct stat status;
  if (is_ignored (file_base_name (name)))
    {
      words_add (&folder->contents, name + top);
      return 0;
    }
  /* No compiler could open what lies that deep.  */
  if (lstat (name, &status) != 0)
    return errno == ENAMETOOLONG ? 0 : errno;
  if (!S_ISDIR (status.st_mode))
    words_take (&folder->contents,
                string_printf ("%s%s", name + top,
                               S_ISLNK (status.st_mode) ? "@" : ""));
  else
    words_add (found, name);
  if (S_ISDIR (status.st_mode)
      && strcasecmp (file_base_name (name), "include") == 0)
    words_add (&folder->includes, name);
  return S_ISREG (status.st_mode) && language_of (name)
             ? add_source (folder, name, name + top, status.st_size)
             : 0;
}

/* Add all that is in the folder NAME.  False after a message.  */
static bool
walk (struct folder *folder, const char *name)
{
  const char *slash = name[strlen (name) - 1] == '/' ? "" : "/";
  struct vector found = { 0 };
  words_add (&found, name);
  int error = 0;
  for (size_t i = 0; i < found.count && !error; i++)
    {
      DIR *entries = opendir (words_at (&found, i));
      if (!entries)
        message_file_error (words_at (&found, i), error = errno);
      for (const struct dirent *entry;
           entries && !error && (entry = readdir (entries));)
        {
          char *file = string_printf ("%s%s%s", words_at (&found, i),
                                      i > 0 ? "/" : slash, entry->d_name);
          if (strcmp (entry->d_name, ".") != 0
              && strcmp (entry->d_name, "..") != 0
              && (error = add_entry (folder, file,
                                     strlen (name) + strlen (slash), &found))
                     != 0)
            message_file_error (file, error);
          free (file);
        }
      if (entries)
        closedir (entries);
    }
  words_free (&found);
  words_sort (&folder->contents);
  words_sort (&folder->includes);
  return !error;
}

static bool
is_imported (const struct folder *folder, const struct source_file *module)
{
  for (size_t i = 0;
       module->outline.defines.count > 0 && i < folder->sources.count; i++)
    {
      const struct source_file *other = folder_source (folder, i);
      if (other != module && other->language == module->language
          && outline_uses (&other->outline, &module->outline,
                           words_at (&module->outline.defines, 0),
                           other->outline.package))
        return true;
    }
  return false;
}

static int
compare_sources (const void *one, const void *other)
{
  const struct source_file *a = one;
  const struct source_file *b = other;
  return a->is_start != b->is_start ? b->is_start - a->is_start
         : a->size != b->size       ? (a->size < b->size) - (a->size > b->size)
                                    : strcmp (a->name, b->name);
}

/* A module is tried after the starts, as it may be the program, and be imported
   only by its test.  */
static bool
may_start (const struct source_file *source)
{
  return source->is_start
         || (source->language->run_with_modules && source->size > 0);
}

static bool
is_called_main (const struct source_file *source)
{
  return strncasecmp (file_base_name (source->path), "main.", strlen ("main."))
             == 0
         || words_have (&source->outline.defines, "Main");
}

/* If no source of a language shows a start, each is one.  Its "main" may be in
   a header, or misspelled; or the modules import each other.  */
static void
find_starts (struct folder *folder)
{
  struct source_file *sources = folder->sources.items;
  const size_t count = folder->sources.count;
  for (size_t i = 0; i < count; i++)
    sources[i].is_start |= sources[i].language->run_with_modules
                           && !is_imported (folder, &sources[i]);
  for (size_t i = 0; i < count; i++)
    {
      size_t start = 0;
      while (start < count
             && !(sources[start].is_start
                  && language_join (sources[start].language,
                                    sources[i].language)))
        start++;
      for (size_t other = i; start == count && other < count; other++)
        sources[other].is_start
            |= language_join (sources[other].language, sources[i].language)
               != NULL;
    }
  if (count > 0)
    qsort (sources, count, sizeof *sources, compare_sources);
  for (size_t i = 0; i < count && folder->starts < FOLDER_MOST_STARTS; i++)
    if (may_start (&sources[i])
        && (folder->starts + 1 < FOLDER_MOST_STARTS
            || is_called_main (&sources[i])))
      {
        const struct source_file start = sources[i];
        sources[i] = sources[folder->starts];
        sources[folder->starts++] = start;
      }
}

bool
folder_read (struct folder *folder, const char *name)
{
  struct stat status;
  int error = stat (name, &status) == 0 ? 0 : errno;
  folder->is_lone_file = !error && !S_ISDIR (status.st_mode);
  if (folder->is_lone_file)
    error = add_source (folder, name, file_base_name (name), status.st_size);
  if (error)
    message_file_error (name, error);
  if (error || (!folder->is_lone_file && !walk (folder, name)))
    return false;
  find_starts (folder);
  return true;
}

void
folder_free (struct folder *folder)
{
  for (size_t i = 0; i < folder->sources.count; i++)
    {
      free (folder_source (folder, i)->name);
      outline_free (&folder_source (folder, i)->outline);
    }
  free (folder->sources.items);
  words_free (&folder->contents);
  words_free (&folder->includes);
  *folder = (struct folder){ 0 };
}
