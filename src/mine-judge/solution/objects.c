#include <config.h>

#include "mine-judge/solution/objects.h"

#include <errno.h>
#include <stdlib.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "mine-judge/solution/errors.h"

/* The assertions catch an index beyond the size of a C++ container.
   The two exceptions are for arrays of no elements, as when M is 0.  */
static const char sanitizer_options[]
    = "-g -w -fsanitize=address,undefined -fno-sanitize-recover=all"
      " -fno-sanitize=vla-bound,nonnull-attribute -D_GLIBCXX_ASSERTIONS";

/* Optimizing hides some undefined behaviour, but C's plain "inline" links only
   with it.  Older compilers have no pattern.  */
static const char *const sanitizer_variants[]
    = { "-O0 -ftrivial-auto-var-init=pattern",
        "-O2 -ftrivial-auto-var-init=pattern", "-O0", "-O2" };

/* Try the builds of LANGUAGE in turn.  Set *COMMAND to the one that succeeds,
   or to null.  */
static int
compile_first (const struct recipe *recipe, const struct language *language,
               const char *options, const char **command, struct child *child)
{
  *command = NULL;
  for (const char *const *build = language->builds; *build && !*command;
       build++)
    {
      int error = compile_run (recipe, language, *build, options, child);
      if (error || child->end != CHILD_EXITED)
        return error;
      if (child->code == 0)
        *command = *build;
    }
  return 0;
}

/* RECIPE for the object of part number INDEX, without sources.  */
static struct recipe
object_recipe (const struct recipe *recipe, size_t index)
{
  return (struct recipe){ .workspace = recipe->workspace,
                          .includes = recipe->includes,
                          .program = string_printf (
                              "%s/%zu.o", recipe->workspace, index) };
}

/* Whether PART cannot be linked with another start as it is.  */
static bool
has_sure_main (const struct part *part)
{
  return part->source->outline.has_sure_main;
}

/* Compile part number INDEX, with its command if it has one.  Another start
   may be needed for its other functions, so its "main" is renamed.  */
static int
compile_part (struct sources *sources, size_t index,
              const struct recipe *recipe, const char *options,
              struct child *child)
{
  struct part *part = &sources->parts[index];
  struct recipe object = object_recipe (recipe, index);
  recipe_add_source (&object, part->source->name);
  char *all
      = index > 0 && has_sure_main (part)
            ? string_printf ("-c -MMD -MP %s -Dmain=main_%zu", options, index)
            : string_printf ("-c -MMD -MP %s", options);
  int error = part->command ? compile_run (&object, part->language,
                                           part->command, all, child)
                            : compile_first (&object, part->language, all,
                                             &part->command, child);
  if (part->command && !*options)
    must_allocate (vector_append (&part->warnings, child->errors.items,
                                  child->errors.count, 1));
  free (all);
  recipe_free (&object);
  return error;
}

/* Compile and use the other parts that are WITH_MAIN, or those without, for as
   long as one build may take.  One without a compiler is as one that
   fails.  */
static int
compile_others (struct sources *sources, bool with_main,
                const struct recipe *recipe, struct child *child)
{
  int64_t milliseconds = 0;
  for (size_t i = 1;
       i < sources->count && milliseconds < COMPILE_SECONDS * 1000; i++)
    if (has_sure_main (&sources->parts[i]) == with_main)
      {
        int error = compile_part (sources, i, recipe, "", child);
        if (error && error != ENOENT)
          return error;
        sources->parts[i].is_used = sources->parts[i].command != NULL;
        milliseconds += child->milliseconds;
      }
  return 0;
}

static int
link_used (const struct sources *sources, const struct recipe *recipe,
           const char *options, struct child *child)
{
  const struct language *language = sources_join (sources);
  struct recipe whole = { .workspace = recipe->workspace,
                          .program = string_printf ("%s", recipe->program) };
  for (size_t i = 0; i < sources->count; i++)
    if (sources->parts[i].is_used)
      words_take (&whole.sources, object_recipe (recipe, i).program);
  int error = compile_run (&whole, language, language->link, options, child);
  recipe_free (&whole);
  return error;
}

/* Link only the parts that the start needs, as their symbols show.  */
static int
link_needed (struct sources *sources, const struct recipe *recipe,
             struct child *child)
{
  for (size_t i = 0; i < sources->count; i++)
    if (sources->parts[i].command
        && sources->parts[i].symbols.defines.count == 0)
      {
        struct recipe object = object_recipe (recipe, i);
        int error = compile_run (&object, sources->language, "nm -P -g %p", "",
                                 child);
        recipe_free (&object);
        if (error)
          return error;
        outline_object (&sources->parts[i].symbols, slice_of (&child->output));
      }
  sources_use_needed (sources);
  return link_used (sources, recipe, "", child);
}

/* The first part that has no "main", has not compiled, and defines a name that
   the linker's ERRORS mention; or 0.  */
static size_t
find_missing_part (const struct sources *sources, struct slice errors)
{
  for (size_t i = 1; i < sources->count; i++)
    {
      const struct part *part = &sources->parts[i];
      if (!part->command && !has_sure_main (part)
          && errors_mention (errors, &part->source->outline.defines))
        return i;
    }
  return 0;
}

/* The file that LINE, of a list from -MP, names as in "my\ board.c:", as a
   new string; or null.  */
static char *
real_name_of (struct slice line)
{
  if (slice_size (line) == 0 || line.end[-1] != ':')
    return NULL;
  char *name = string_printf ("%.*s", (int)slice_size (line) - 1, line.start);
  char *to = name;
  for (const char *from = name; (*to = *from) != '\0'; from++)
    to += *from != '\\';
  char *real = realpath (name, NULL);
  free (name);
  return real;
}

/* Find the parts that part number INDEX includes.  */
static void
find_included (struct sources *sources, size_t index, const char *workspace)
{
  static struct vector list;
  char *name = string_printf ("%s/%zu.d", workspace, index);
  file_read (name, &list);
  free (name);
  for (struct slice rest = slice_of (&list); slice_size (rest) > 0;)
    {
      char *included = real_name_of (slice_take_line (&rest));
      for (size_t i = 1; included && i < sources->count; i++)
        {
          char *part = realpath (sources->parts[i].source->name, NULL);
          sources->parts[i].is_included
              |= part && strcmp (part, included) == 0;
          free (part);
        }
      free (included);
    }
}

/* All that has no "main" is linked first, since a part may be needed only for
   its static initializers.  */
static int
build (struct sources *sources, const struct recipe *recipe,
       struct child *child)
{
  int error = compile_part (sources, 0, recipe, "", child);
  if (!sources->parts[0].command)
    {
      /* What it needs is unknown, so none of that is called left out.  */
      for (size_t i = 1; i < sources->count; i++)
        sources->parts[i].is_used = !sources->parts[i].source->is_start;
      return error;
    }
  if ((error = compile_others (sources, false, recipe, child)) == 0
      && (error = link_used (sources, recipe, "", child)) == 0
      && !child_succeeded (child))
    error = link_needed (sources, recipe, child);
  if (!error && !child_succeeded (child))
    {
      size_t missing = find_missing_part (sources, slice_of (&child->errors));
      if (missing > 0)
        {
          /* Compile it again, to get its errors in place of the linker's.  The
             build has failed even if it compiles this time.  */
          sources->parts[missing].is_used = true;
          error = compile_part (sources, missing, recipe, "", child);
          child->code |= child_succeeded (child);
        }
      else if ((error = compile_others (sources, true, recipe, child)) == 0)
        error = link_needed (sources, recipe, child);
    }
  for (size_t i = 0; i < sources->count; i++)
    if (sources->parts[i].is_used)
      find_included (sources, i, recipe->workspace);
  return error;
}

static int
build_mixed (struct sources *sources, const struct recipe *recipe,
             struct child *child)
{
  int error = build (sources, recipe, child);
  const struct language *common = sources->language;
  bool is_mixed = false;
  for (size_t i = 0; i < sources->count; i++)
    if (!has_sure_main (&sources->parts[i]))
      {
        common = language_join (common, sources->parts[i].language);
        is_mixed |= sources->parts[i].language != sources->language;
      }
  if (error || child_succeeded (child) || !is_mixed)
    return error;

  /* C++ that calls C without 'extern "C"' links if all is compiled as C++.  */
  static struct child retry;
  struct sources same;
  sources_start (&same, sources->folder, sources->parts[0].source);
  for (size_t i = 0; i < same.count; i++)
    same.parts[i].language = common;
  error = build (&same, recipe, &retry);
  const bool succeeded = !error && child_succeeded (&retry);
  sources_free (succeeded ? sources : &same);
  if (succeeded)
    {
      *sources = same;
      child_clear (child);
    }
  child->failed_program = retry.failed_program;
  return error == ENOENT ? 0 : error;
}

int
objects_build (struct sources *sources, struct recipe *recipe,
               struct child *child)
{
  int error = build_mixed (sources, recipe, child);
  sources_fill_recipe (sources, recipe);
  return error;
}

static int
rebuild (struct sources *sources, const struct recipe *recipe,
         const char *options, struct child *child)
{
  for (size_t i = 0; i < sources->count; i++)
    if (sources->parts[i].is_used)
      {
        int error = compile_part (sources, i, recipe, options, child);
        if (error || !child_succeeded (child))
          return error;
      }
  return link_used (sources, recipe, options, child);
}

int
objects_sanitize (struct sources *sources, struct recipe *recipe,
                  struct child *child)
{
  int error = 0;
  for (size_t i = 0; i < COUNT_OF (sanitizer_variants); i++)
    {
      char *options
          = string_printf ("%s %s", sanitizer_options, sanitizer_variants[i]);
      error = rebuild (sources, recipe, options, child);
      free (options);
      if (error || !child_reported_failure (child))
        break;
    }
  return error;
}
