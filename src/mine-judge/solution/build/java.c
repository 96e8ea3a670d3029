#include <config.h>

#include "mine-judge/solution/build/java.h"

#include <ftw.h>
#include <stdlib.h>
#include <unistd.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "mine-judge/solution/compile.h"
#include "mine-judge/solution/errors.h"

/* The most that nftw may hold open.  */
enum
{
  OPEN_FOLDERS = 8
};

static const char latin1[] = "ISO-8859-1";

/* Give javac source number INDEX as a link that is named for CLASS_NAME, in a
   folder of its own.  False if that name is taken, so that no name is tried
   twice.  */
static bool
make_symlink (struct recipe *recipe, size_t index, struct slice class_name)
{
  char **source = (char **)recipe->sources.items + index;
  char *folder = string_printf ("%s/link.%zu.%zu", recipe->workspace,
                                recipe->preparations, index);
  char *link = string_printf ("%s/%.*s.java", folder,
                              (int)slice_size (class_name), class_name.start);
  mkdir (folder, 0777);
  bool is_made = !slice_find (class_name, "/")
                 && symlink (words_at (&recipe->absolutes, index), link) == 0;
  if (is_made)
    {
      free (*source);
      *source = string_printf ("%s", link + strlen (recipe->workspace) + 1);
    }
  free (folder);
  free (link);
  return is_made;
}

/* javac is particular about the names of files, so give it links to the
   sources, in the workspace.  */
static void
make_symlinks (struct recipe *recipe)
{
  static const char plain[] = "0123456789_ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                              "abcdefghijklmnopqrstuvwxyz";
  recipe->builds_in_workspace = true;
  recipe->encoding = "UTF-8";
  recipe->preparations++;
  for (size_t i = 0; i < recipe->sources.count; i++)
    {
      const char *name = file_base_name (words_at (&recipe->sources, i));
      struct slice stem = { name, name + strspn (name, plain) };
      if (*name <= '9' || slice_size (stem) == 0
          || !make_symlink (recipe, i, stem))
        make_symlink (recipe, i, slice_of_string ("Main"));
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
    if (slice_starts_with (line, words_at (&recipe->sources, i)))
      return wanted.start < wanted.end && make_symlink (recipe, i, wanted);
  return false;
}

/* If ERRORS, from javac, ask for another encoding or for a file that is named
   for its public class, see to that.  Return whether to build again.  */
static bool
amend (struct recipe *recipe, struct slice errors)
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
  const char *package;
  bool is_only_source;
  int best_rank;
} search;

/* How likely the class in FILE is to be the one to run; 0 if it has no "main",
   or is not from the first source.  A class file starts with its names, each
   after its length.  Since Java 25, "main" need not take the arguments.  */
static int
rank_class (const char *file, struct slice name)
{
  static struct vector bytes;
  file_read (file, &bytes);
  /* An anonymous class, such as Main$1, names the method that it is in.  */
  const char *dollar = strrchr (name.start, '$');
  const char *source = file_base_name (words_at (&search.recipe->sources, 0));
  if (!slice_find (slice_of (&bytes), "\4main")
      || !slice_find (slice_of (&bytes), source)
      || (dollar && dollar[1] >= '0' && dollar[1] <= '9'))
    return 0;
  bool takes_arguments
      = slice_find (slice_of (&bytes), "([Ljava/lang/String;)V");
  bool is_main = strcmp (name.start, "Main.class") == 0;
  const char *folder = file + strlen (search.recipe->workspace);
  bool is_in_package
      = folder + strlen (search.package) + 1 == name.start
        && strncmp (folder, search.package, strlen (search.package)) == 0;
  bool names_the_source
      = search.is_only_source
        && strncmp (source, name.start, slice_size (name) + 1) == 0;
  return 1 + 8 * is_in_package + 4 * takes_arguments + 2 * names_the_source
         + is_main;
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
  if (rank > search.best_rank || strcmp (name, search.recipe->program) < 0)
    recipe_set_program (search.recipe, name);
  else
    free (name);
  search.best_rank = rank;
  return 0;
}

/* Make the program the class with the method "main" that is from the first
   source, which is in PACKAGE.  Of several, that is Main; but if the folder
   has no other Java (IS_ONLY_SOURCE), it is the one that the source is named
   for.  Return whether there is such a class.  */
static bool
find_main (struct recipe *recipe, const char *package, bool is_only_source)
{
  search.recipe = recipe;
  search.package = package;
  search.is_only_source = is_only_source;
  search.best_rank = 0;
  recipe_set_program (recipe, string_printf ("Main"));
  nftw (recipe->workspace, visit_class_file, OPEN_FOLDERS, FTW_PHYS);
  return search.best_rank > 0;
}

/* The trace of an exception has no folders, as in
   "at Main.main(Main.java:7)".  */
void
java_restore_names (const struct recipe *recipe, struct vector *errors)
{
  for (size_t i = 0; i < recipe->sources.count; i++)
    {
      const char *link = words_at (&recipe->sources, i);
      const char *file = words_at (&recipe->files, i);
      char *traced = string_printf ("(%s:", file_base_name (link));
      char *own = string_printf ("(%s:", file_base_name (file));
      errors_replace (errors, link, file);
      errors_replace (errors, traced, own);
      free (traced);
      free (own);
    }
}

/* Give javac the sources that are in use.  */
static int
compile_used (const struct sources *sources, struct recipe *recipe,
              struct child *child)
{
  const struct language *language = sources->language;
  sources_fill_recipe (sources, recipe);
  make_symlinks (recipe);
  int error;
  do
    error = compile_run (recipe, language, language->builds[0], "", child);
  while (!error && child_reported_failure (child)
         && amend (recipe, slice_of (&child->errors)));
  java_restore_names (recipe, &child->errors);
  return error;
}

/* Stop using the part with the first error in MESSAGES, as "todo.java:3:
   error: ...".  Warnings and remarks of the JVM may come before it.  False if
   that part is the main source, or there is none.  */
static bool
drop_faulty (struct sources *sources, struct slice messages)
{
  const char *error = slice_find (messages, ": error: ");
  if (!error)
    return false;
  while (error > messages.start && error[-1] != '\n')
    error--;
  const struct slice line = { error, messages.end };
  for (size_t i = 1; i < sources->count; i++)
    {
      struct part *part = &sources->parts[i];
      if (part->is_used && slice_starts_with (line, part->source->name))
        {
          part->is_used = false;
          part->source->does_not_compile = true;
          return true;
        }
    }
  return false;
}

/* Whether PART is in the main source's package, but in another folder.  The
   LinkedList.java of an earlier exercise would hide java.util.LinkedList.  */
static bool
may_be_of_other_project (const struct sources *sources,
                         const struct part *part)
{
  return part->distance > 0
         && strcmp (part->source->outline.package,
                    sources->parts[0].source->outline.package)
                == 0;
}

/* A word may only seem to name a source, as a variable "todo" does beside
   todo.java.  So a faulty source is needed only if the build lacks a name
   without it.  In that case all is compiled once more, to get that source's
   errors.  */
int
java_build (struct sources *sources, struct recipe *recipe,
            struct child *child)
{
  bool has_dropped = false;
  for (size_t i = 1; i < sources->count && sources->reach == REACH_NEEDED; i++)
    if (may_be_of_other_project (sources, &sources->parts[i]))
      sources->parts[i].names = NULL;
  sources_use_needed (sources);
  for (size_t i = 1; i < sources->count; i++)
    sources->worth_retrying[REACH_NEEDED]
        |= sources->parts[i].is_used
           && may_be_of_other_project (sources, &sources->parts[i]);
  int error = compile_used (sources, recipe, child);
  while (!error && !child_succeeded (child)
         && drop_faulty (sources, slice_of (&child->errors)))
    {
      has_dropped = true;
      error = compile_used (sources, recipe, child);
    }
  if (has_dropped && !error && !child_succeeded (child)
      && language_tells_of_missing_file (sources->language,
                                         slice_of (&child->errors)))
    {
      sources_use_only_main (sources);
      sources_use_needed (sources);
      error = compile_used (sources, recipe, child);
    }
  if (!error && child_succeeded (child))
    sources->lacks_main
        = !find_main (recipe, sources->parts[0].source->outline.package,
                      sources->count == 1);
  return error;
}
