/* Building a Java program, whatever its files and folders are called.

   javac wants files that are named for their classes, in folders that are
   named for their packages.  So it gets symbolic links, in the workspace.  It
   is given the main source, and loads what that needs from a tree of links to
   the nearest folder of each package.  For a class that it then misses, it is
   given the nearest source that declares it, and runs again.  */

#include <config.h>

#include <stdlib.h>
#include <unistd.h>

#include "mine-judge/solution/languages/command.h"
#include "mine-judge/solution/languages/java-classes.h"
#include "mine-judge/solution/nearest.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"

struct source
{
  struct file *file;
  struct java_classes classes;
  /* It declares the class that it is named for, as Board.java should.  */
  bool is_well_named;
  /* Its link, from the workspace; or null.  */
  char *link;
  /* javac is given the link, and does not have to look for it.  */
  bool is_given;
};

struct java_build
{
  struct program *program;
  /* The main source, and then the folder's others, the nearest first.  */
  struct source *sources;
  size_t count;
  const char *encoding;
};

/* A class that is looked for.  */
struct wanted
{
  const struct java_build *build;
  const struct source *user;
  const char *name;
};

static const char latin1[] = "ISO-8859-1";

/* The class that the file NAME is named for.  */
static struct short_string
class_of (const char *name)
{
  return short_of (file_stem (name));
}

static struct source *
source_of (const struct java_build *build, const struct file *file)
{
  struct source *source = build->sources;
  while (source->file != file)
    source++;
  return source;
}

static void
read_sources (struct java_build *build)
{
  struct file *main_source = build->program->main;
  struct vector others
      = nearest_first (&build->program->solution->folder, main_source);
  build->count = others.count + 1;
  build->sources = memory_allocate (build->count * sizeof *build->sources);
  for (size_t i = 0; i < build->count; i++)
    {
      struct source *source = &build->sources[i];
      source->file = i == 0 ? main_source : files_at (&others, i - 1);
      java_classes_read (&source->classes, list_text (source->file));
      source->is_well_named = words_have (&source->classes.names,
                                          class_of (source->file->path).text);
    }
  free (others.items);
}

/* Link SOURCE as the file of CLASS_NAME in FOLDER, which ends in a slash.
   False if that name is taken, so that no name is tried twice.  */
static bool
make_link (const struct java_build *build, struct source *source,
           const char *folder, const char *class_name)
{
  const struct short_string parent
      = short_printf ("%s/%s", build->program->workspace, folder);
  if (!file_make_folder (parent.text)
      || symlink (file_absolute_name (source->file->name).text,
                  short_printf ("%s%s.java", parent.text, class_name).text)
             != 0)
    return false;
  free (source->link);
  source->link = string_printf ("%s%s.java", folder, class_name);
  return true;
}

/* Give javac SOURCE as the file of CLASS_NAME.  Return whether that is
   new.  */
static bool
give_as (const struct java_build *build, struct source *source,
         const char *class_name)
{
  source->is_given = true;
  return make_link (build, source,
                    short_printf ("link.%td/", source - build->sources).text,
                    class_name);
}

/* Give javac SOURCE under its own name, if that is right.  Otherwise the name
   only has to differ from the others, until javac asks for another.  */
static void
give (const struct java_build *build, struct source *source)
{
  if (source->is_well_named)
    give_as (build, source, class_of (source->file->path).text);
  else if (source == build->sources)
    give_as (build, source, "Main");
  else
    give_as (build, source,
             short_printf ("Helper%td", source - build->sources).text);
}

/* Make the tree in which javac looks for classes.  Each package comes from one
   folder only, or the LinkedList.java of an earlier exercise would hide that
   of java.util.  */
static void
make_tree (const struct java_build *build)
{
  const struct source *sources = build->sources;
  for (size_t i = 1; i < build->count; i++)
    {
      struct source *source = &build->sources[i];
      const char *package = source->classes.package;
      const struct source *first = sources;
      while (strcmp (first->classes.package, package) != 0)
        first++;
      if (source->is_well_named
          && (!source->file->is_set_aside || sources->file->is_set_aside)
          && file_distance (first->file->path, source->file->path) == 0)
        make_link (build, source, short_printf ("links/%s", package).text,
                   class_of (source->file->path).text);
    }
}

/* Whether USER names the package of SOURCE, or is in it.  */
static bool
can_see (const struct source *user, const struct source *source)
{
  if (strcmp (user->classes.package, source->classes.package) == 0)
    return true;
  struct slice package = slice_of_string (source->classes.package);
  struct slice last = package;
  while (slice_size (package) > 1)
    last = code_take_word (&package);
  return code_mentions (list_text (user->file), short_of (last).text);
}

/* Of two that declare a class, the better is named for it, or else has no
   "main": exercises may each have a class Cell of their own.  */
static int
fit_class (struct file *file, void *context)
{
  const struct wanted *wanted = context;
  const struct source *source = source_of (wanted->build, file);
  if (!words_have (&source->classes.names, wanted->name)
      || !can_see (wanted->user, source))
    return 0;
  if (slice_equals (file_stem (file->path), wanted->name))
    return 3;
  return file->seems_main ? 1 : 2;
}

/* Give javac the nearest source of the class NAME, which USER lacks.  Return
   whether that is new.  */
static bool
supply_class (const struct java_build *build, const struct source *user,
              const char *name)
{
  struct wanted wanted = { build, user, name };
  const struct file *file
      = nearest_find (&build->program->solution->folder,
                      (struct need){ user->file, fit_class, &wanted },
                      &build->program->suppliers);
  if (!file || source_of (build, file)->is_given)
    return false;
  give (build, source_of (build, file));
  return true;
}

/* javac knows no package NAME.  Either that is a class, as in "Board.Cell", or
   none of its files is in the tree.  Supply what USER mentions of it.  */
static bool
supply_package (const struct java_build *build, const struct source *user,
                struct slice name)
{
  struct short_string path = short_printf ("%s/", short_of (name).text);
  for (char *dot = path.text; (dot = strchr (dot, '.')) != NULL;)
    *dot = '/';
  bool has_new = false;
  for (size_t i = 1; i < build->count; i++)
    {
      const struct java_classes *classes = &build->sources[i].classes;
      for (size_t j = 0; j < classes->names.count; j++)
        {
          const char *class_name = words_at (&classes->names, j);
          if (slice_equals (name, class_name)
              || (strcmp (classes->package, path.text) == 0
                  && code_mentions (list_text (user->file), class_name)))
            has_new |= supply_class (build, user, class_name);
        }
    }
  return has_new;
}

/* If LINE has WORDS, set *REST to what follows them and return true.  */
static bool
find_after (struct slice line, const char *words, struct slice *rest)
{
  const char *found = slice_find (line, words);
  if (found)
    *rest = (struct slice){ found + strlen (words), line.end };
  return found != NULL;
}

/* Do what LINE of an error in SOURCE asks for.  Return whether that changes
   anything.  Such lines are:

       A.java:3: error: ... should be declared in a file named B.java
       A.java:1: error: package game.io does not exist
         symbol:   class Board  */
static bool
amend_line (const struct java_build *build, struct source *source,
            struct slice line)
{
  struct slice rest;
  if (find_after (line, "should be declared in a file named ", &rest))
    return give_as (build, source, short_of (code_take_word (&rest)).text);
  if (find_after (line, "error: package ", &rest)
      && (rest.end = slice_find (rest, " does not exist")) != NULL)
    return supply_package (build, source, rest);
  if (!slice_starts_with (line, "  symbol:")
      || !(find_after (line, " class ", &rest)
           || find_after (line, " variable ", &rest)))
    return false;
  return supply_class (build, source, short_of (code_take_word (&rest)).text);
}

/* Do what the errors of javac ask for.  Return whether to run it again.  */
static bool
amend (struct java_build *build)
{
  struct slice errors = slice_of (&build->program->child.errors);
  /* In Latin-1, any bytes are text, such as those of a comment in GBK.  */
  if (build->encoding != latin1 && slice_find (errors, "unmappable character"))
    {
      build->encoding = latin1;
      return true;
    }
  bool is_amended = false;
  struct source *source = build->sources;
  while (slice_size (errors) > 0)
    {
      const struct slice line = slice_take_line (&errors);
      for (size_t i = 0; i < build->count; i++)
        if (build->sources[i].link
            && slice_starts_with (line, build->sources[i].link))
          source = &build->sources[i];
      is_amended |= amend_line (build, source, line);
    }
  return is_amended;
}

static void
run_javac (const struct java_build *build)
{
  struct program *program = build->program;
  struct command_values values
      = { .encoding = build->encoding, .folder = program->workspace };
  for (size_t i = 0; i < build->count; i++)
    if (build->sources[i].is_given)
      words_add (&values.inputs, build->sources[i].link);
  command_run (program, program->language->compilers[0], &values,
               &program->child);
  words_free (&values.inputs);
}

/* Whether javac has loaded SOURCE from the tree.  It then has a class file or
   an error; but a given source may have a class of the same name.  */
static bool
is_loaded (const struct java_build *build, const struct source *source)
{
  const struct program *program = build->program;
  if (slice_find (slice_of (&program->child.errors), source->link))
    return true;
  const struct short_string name = class_of (source->link);
  if (!java_class_is_from (short_printf ("%s/%s%s.class", program->workspace,
                                         source->classes.package, name.text)
                               .text,
                           source->link))
    return false;
  for (size_t i = 0; i < build->count; i++)
    {
      const struct source *other = &build->sources[i];
      if (other->is_given && words_have (&other->classes.names, name.text)
          && strcmp (other->classes.package, source->classes.package) == 0)
        return false;
    }
  /* The tree has only one of the folders that are as near.  */
  nearest_find (&program->solution->folder,
                (struct need){ program->main, fit_class,
                               &(struct wanted){ build, source, name.text } },
                &build->program->suppliers);
  return true;
}

/* Add SOURCE to the program, and show its own name in place of its link's.
   The trace of an exception has no folders, as in "at
   Main.main(Main.java:7)".  */
static void
add_used (struct program *program, const struct source *source)
{
  files_add (&program->files, source->file);
  errors_replace (&program->child.errors, source->link, source->file->name);
  program_rename (
      program, short_printf ("(%s:", file_base_name (source->link)).text,
      short_printf ("(%s:", file_base_name (source->file->path)).text);
}

/* Without a method "main", the JVM still runs, so that the verdict is RE.  */
static void
set_main_class (struct program *program, const struct source *main_source)
{
  const struct short_string name = java_class_find_main (
      program->workspace, main_source->classes.package, main_source->link);
  program->lacks_main = !*name.text;
  command_set_run (program, BUILD_PLAIN, *name.text ? name.text : "Main");
}

void
java_build (struct program *program)
{
  struct java_build build = { .program = program, .encoding = "UTF-8" };
  read_sources (&build);
  give (&build, build.sources);
  make_tree (&build);
  do
    run_javac (&build);
  while (child_reported_failure (&program->child) && amend (&build));

  for (size_t i = 0; i < build.count; i++)
    if (build.sources[i].link
        && (build.sources[i].is_given
            || is_loaded (&build, &build.sources[i])))
      add_used (program, &build.sources[i]);
  if (child_succeeded (&program->child))
    set_main_class (program, build.sources);
  for (size_t i = 0; i < build.count; i++)
    {
      free (build.sources[i].classes.package);
      words_free (&build.sources[i].classes.names);
      free (build.sources[i].link);
    }
  free (build.sources);
}
