#include <config.h>

#include "mine-judge/solution/java.h"

#include <ftw.h>
#include <stdlib.h>
#include <unistd.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "mine-judge/process/workspace.h"

static const char latin1[] = "ISO-8859-1";

/* Give javac source number INDEX as a link that is named for CLASS_NAME.
   False if that name is taken, so that no name is tried twice.  */
static bool
link_source (struct recipe *recipe, size_t index, struct slice class_name)
{
  char **source = (char **)recipe->sources.items + index;
  char *link = string_printf ("%s/%.*s.java", recipe->workspace,
                              (int)slice_size (class_name), class_name.start);
  bool is_made = !slice_find (class_name, "/")
                 && symlink (words_at (&recipe->absolutes, index), link) == 0;
  if (is_made)
    {
      free (*source);
      *source = string_printf ("%s", file_base_name (link));
    }
  free (link);
  return is_made;
}

void
java_link_sources (struct recipe *recipe)
{
  static const char plain[] = "0123456789_ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                              "abcdefghijklmnopqrstuvwxyz";
  recipe->builds_in_workspace = true;
  recipe->encoding = "UTF-8";
  for (size_t i = 0; i < recipe->sources.count; i++)
    {
      const char *name = file_base_name (words_at (&recipe->sources, i));
      struct slice stem = { name, name + strspn (name, plain) };
      char *other = string_printf ("Source%zu", i + 1);
      if (*name <= '9' || slice_size (stem) == 0
          || !link_source (recipe, i, stem))
        link_source (recipe, i, slice_of_string (other));
      free (other);
    }
}

/* The errors that name a file are like these:

       A.java:3: error: ... should be declared in a file named B.java
       final.java:1: error: bad file name: final  */
static bool
rename_source (struct recipe *recipe, struct slice line)
{
  static const char words[] = "should be declared in a file named ";
  const char *found = slice_find (line, words);
  struct slice wanted = slice_of_string ("Main");
  if (found)
    wanted = (struct slice){ found + strlen (words),
                             line.end - strlen (".java") };
  else if (!slice_find (line, "bad file name"))
    return false;

  for (size_t i = 0; i < recipe->sources.count; i++)
    if (slice_find (line, words_at (&recipe->sources, i)) == line.start)
      return wanted.start < wanted.end && link_source (recipe, i, wanted);
  return false;
}

bool
java_amend (struct recipe *recipe, struct slice errors)
{
  /* In Latin-1, any bytes are text.  */
  if (recipe->encoding != latin1
      && slice_find (errors, "unmappable character"))
    {
      recipe->encoding = latin1;
      return true;
    }
  bool is_amended = false;
  while (slice_size (errors) > 0)
    is_amended |= rename_source (recipe, slice_take_line (&errors));
  return is_amended;
}

/* nftw passes no context.  */
static struct
{
  struct recipe *recipe;
  int best_rank;
  bool is_tied;
} search;

/* How likely the class in FILE is to be the one to run; 0 if it has no "main".
   A class file starts with its names, each after its length.  Since Java 25,
   "main" need not take the arguments.  */
static int
rank_class (const char *file, struct slice name)
{
  static struct vector bytes;
  file_read (file, &bytes);
  /* An anonymous class, such as Main$1, names the method that it is in.  */
  const char *dollar = strrchr (name.start, '$');
  if (!slice_find (slice_of (&bytes), "\4main")
      || (dollar && dollar[1] >= '0' && dollar[1] <= '9'))
    return 0;
  const struct vector *sources = &search.recipe->sources;
  const char *source = words_at (sources, 0);
  bool takes_arguments
      = slice_find (slice_of (&bytes), "([Ljava/lang/String;)V");
  bool is_main = strcmp (name.start, "Main.class") == 0;
  if (sources->count > 1)
    return 1 + 2 * is_main + takes_arguments;
  bool names_the_source
      = strncmp (source, name.start, slice_size (name) + 1) == 0;
  return 1 + 4 * takes_arguments + 2 * names_the_source + is_main;
}

static int
visit_class_file (const char *file, const struct stat *status, int type,
                  struct FTW *where)
{
  (void)status;
  const char *suffix = strrchr (file, '.');
  int rank
      = type == FTW_F && suffix && strcmp (suffix, ".class") == 0
            ? rank_class (file, (struct slice){ file + where->base, suffix })
            : 0;
  if (rank == 0 || rank < search.best_rank)
    return 0;

  /* The folders are its package.  */
  const char *path = file + strlen (search.recipe->workspace) + 1;
  char *name = string_printf ("%.*s", (int)(suffix - path), path);
  for (char *slash = name; (slash = strchr (slash, '/')) != NULL;)
    *slash = '.';
  search.is_tied = rank == search.best_rank;
  search.best_rank = rank;
  if (!search.is_tied || strcmp (name, search.recipe->program) < 0)
    recipe_set_program (search.recipe, name);
  else
    free (name);
  return 0;
}

bool
java_find_main (struct recipe *recipe)
{
  search.recipe = recipe;
  search.best_rank = search.is_tied = 0;
  recipe_set_program (recipe, string_printf ("Main"));
  nftw (recipe->workspace, visit_class_file, WORKSPACE_OPEN_FOLDERS, FTW_PHYS);
  return !search.is_tied || recipe->sources.count == 1;
}
