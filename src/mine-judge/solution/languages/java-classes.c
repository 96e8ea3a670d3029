#include <config.h>

#include "mine-judge/solution/languages/java-classes.h"

#include <dirent.h>
#include <stdlib.h>

#include "mine-judge/solution/code.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/words.h"

/* Take the name "game.io" from *TEXT, and return "game/io/".  */
static char *
take_package (struct slice *text)
{
  struct short_string path = { "" };
  do
    path = short_printf ("%s%s/", path.text,
                         short_of (code_take_word (text)).text);
  while (slice_starts_with (*text, "."));
  return string_printf ("%s", path.text);
}

void
java_classes_read (struct java_classes *classes, struct slice text)
{
  struct slice rest = text;
  classes->package = slice_equals (code_take_word (&rest), "package")
                         ? take_package (&rest)
                         : string_printf ("%s", "");
  int depth = 0;
  bool is_name = false;
  for (rest = text; slice_size (rest) > 0;)
    {
      const char *gap = rest.start;
      const struct slice word = code_take_word (&rest);
      for (; gap < word.start; gap++)
        depth += (*gap == '{') - (*gap == '}');
      if (is_name)
        words_take (&classes->names, string_of (word));
      is_name = depth == 0
                && (slice_equals (word, "class") || slice_equals (word, "enum")
                    || slice_equals (word, "interface")
                    || slice_equals (word, "record"));
    }
  words_sort (&classes->names);
}

/* The class file that was read last.  */
static struct vector bytes;

/* A class file starts with its names, each after its length.  */
static bool
has_name (const char *name)
{
  return slice_find (slice_of (&bytes),
                     short_printf ("%c%s", (int)strlen (name), name).text)
         != NULL;
}

bool
java_class_is_from (const char *class_file, const char *source)
{
  return file_read (class_file, &bytes) == 0
         && has_name (file_base_name (source));
}

/* How likely the class in FILE is to be the one to run; 0 if it has no "main",
   or is not from SOURCE.  Since Java 25, "main" need not take the
   arguments.  */
static int
rank_class (const char *file, const char *source)
{
  /* An anonymous class, such as Main$1, names the method that it is in.  */
  const struct slice name = file_stem (file);
  const char *dollar = strrchr (name.start, '$');
  if (strcmp (name.end, ".class") != 0 || !java_class_is_from (file, source)
      || !has_name ("main")
      || (dollar && dollar[1] >= '0' && dollar[1] <= '9'))
    return 0;
  return 1 + 4 * has_name ("([Ljava/lang/String;)V")
         + 2 * slice_looks_like (name, file_stem (source))
         + slice_equals (name, "Main");
}

struct short_string
java_class_find_main (const char *workspace, const char *package,
                      const char *source)
{
  const struct short_string folder
      = short_printf ("%s/%s", workspace, package);
  struct short_string best = { "" };
  int best_rank = 0;
  struct dirent **entries = NULL;
  const int count = scandir (folder.text, &entries, NULL, alphasort);
  for (int i = 0; i < count; i++)
    {
      const char *name = entries[i]->d_name;
      const int rank
          = rank_class (short_printf ("%s%s", folder.text, name).text, source);
      if (rank > best_rank)
        {
          best = short_printf ("%s%s", package,
                               short_of (file_stem (name)).text);
          best_rank = rank;
        }
      free (entries[i]);
    }
  free (entries);
  for (char *slash = best.text; (slash = strchr (slash, '/')) != NULL;)
    *slash = '.';
  return best;
}
