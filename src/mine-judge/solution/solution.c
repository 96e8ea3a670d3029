#include <config.h>

#include "mine-judge/solution/solution.h"

#include <errno.h>
#include <stdlib.h>

#include "mine-judge/memory.h"
#include "mine-judge/process/workspace.h"
#include "mine-judge/solution/objects.h"

enum
{
  WARNING_LINES = 16,
  FILE_KIB = 64 * 1024,
  /* The stack is a little less than the memory, so that endless recursion is a
     stack overflow.  Java takes no more than 1 GiB.  */
  STACK_KIB_A_MIB = 1024 * 9 / 10,
  MOST_STACK_MIB = 1024
};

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

static bool
is_built_in_parts (const struct sources *sources)
{
  return sources->language->link && sources->count > 1;
}

/* Give the recipe the parts that belong to the program.  */
static void
add_sources (struct recipe *recipe, const struct sources *sources)
{
  for (size_t i = 0; i < sources->count; i++)
    if (part_is_in_program (&sources->parts[i]))
      recipe_add_source (recipe, sources->parts[i].source->name);
}

/* Build the used sources with one command.  */
static int
build_used (struct sources *sources, struct recipe *recipe,
            struct child *child)
{
  const struct language *language = sources->language;
  struct part *start = sources->parts;
  recipe_clear_sources (recipe);
  add_sources (recipe, sources);
  if (language->prepare)
    language->prepare (recipe);
  int error = compile_first (recipe, language,
                             language->libraries ? language->libraries : "",
                             &start->command, child);
  if (language->restore_names)
    language->restore_names (recipe, &child->errors);
  if (start->command && language->finish)
    language->finish (recipe, start->source->outline.package,
                      sources->count == 1);
  return error;
}

/* Stop using the part at which ERRORS start.  False if that is the start, or
   none.  */
static bool
drop_faulty (struct sources *sources, struct slice errors)
{
  for (size_t i = 1; i < sources->count; i++)
    if (sources->parts[i].is_used
        && slice_starts_with (errors, sources->parts[i].source->name))
      {
        sources->parts[i].is_used = false;
        return true;
      }
  return false;
}

/* Build the needed sources.  A word may only seem to name one, as a variable
   "todo" does beside todo.java.  So a faulty source is needed only if the build
   fails without it too, unless it is a module that is found at run time.  */
static int
build_whole (struct sources *sources, struct recipe *recipe,
             struct child *child)
{
  const struct part *start = sources->parts;
  bool has_dropped = false;
  int error;
  sources_use_needed (sources);
  while ((error = build_used (sources, recipe, child)) == 0 && !start->command
         && !sources->language->run_with_modules
         && drop_faulty (sources, slice_of (&child->errors)))
    has_dropped = true;
  if (has_dropped && !error && !start->command)
    {
      sources_use_needed (sources);
      error = build_used (sources, recipe, child);
    }
  must_allocate (vector_append (&sources->parts->warnings, child->errors.items,
                                child->errors.count, 1));
  return error;
}

static struct quoted_lines
gather_warnings (const struct sources *sources)
{
  struct vector all = { 0 };
  for (size_t i = 0; i < sources->count; i++)
    {
      const struct slice said = slice_of (&sources->parts[i].warnings);
      if (sources->parts[i].is_used && slice_find (said, "[-W"))
        must_allocate (VECTOR_APPEND (&all, said.start, slice_size (said)));
    }
  struct quoted_lines lines
      = errors_excerpt (slice_of (&all), WARNING_LINES, 0);
  free (all.items);
  return lines;
}

int
solution_build (struct solution *solution, const char *workspace, long mib,
                struct child *child)
{
  struct sources *sources = &solution->sources;
  const struct language *language = sources->language;
  struct recipe *recipe = &solution->recipe;
  *recipe
      = (struct recipe){ .includes = &sources->folder->includes,
                         .workspace = workspace,
                         .program = string_printf ("%s/solution", workspace),
                         .script = language->script,
                         .mib = mib,
                         .stack_kib
                         = (mib < MOST_STACK_MIB ? mib : MOST_STACK_MIB)
                           * STACK_KIB_A_MIB };
  int error;
  if (is_built_in_parts (sources))
    {
      error = objects_build (sources, recipe, child);
      add_sources (recipe, sources);
    }
  else
    error = build_whole (sources, recipe, child);
  if (error || !child_succeeded (child))
    return error;
  solution->warnings = gather_warnings (sources);
  solution->commands[BUILD_PLAIN] = recipe_expand (
      recipe, language->run_with_modules && recipe->files.count > 1
                  ? language->run_with_modules
                  : language->run);
  return 0;
}

void
solution_sanitize (struct solution *solution, struct child *child)
{
  struct sources *sources = &solution->sources;
  const struct language *language = sources->language;
  const bool is_in_parts = is_built_in_parts (sources);
  struct recipe *recipe = &solution->recipe;
  recipe_set_program (recipe,
                      string_printf ("%s/sanitized", recipe->workspace));
  for (size_t i = 0;
       i < COUNT_OF (sanitizer_variants) && child->end == CHILD_EXITED
       && !solution_has (solution, BUILD_SANITIZED);
       i++)
    {
      char *options = string_printf ("%s %s %s", sanitizer_options,
                                     sanitizer_variants[i],
                                     is_in_parts ? "" : language->libraries);
      int error
          = is_in_parts
                ? objects_rebuild (sources, recipe, options, child)
                : compile_run (recipe, language, sources->parts[0].command,
                               options, child);
      if (!error && child_succeeded (child))
        solution->commands[BUILD_SANITIZED]
            = recipe_expand (recipe, language->run);
      free (options);
    }
}

int
solution_run (struct solution *solution, enum build build,
              struct child_request request, struct child *child)
{
  const struct language *language = solution->sources.language;
  struct launch *launch = &request.launch;
  launch->words = solution->commands[build].items;
  if (!language)
    return child_run (child, &request);

  if ((launch->folder = workspace_open_in (solution->recipe.workspace))
      == NULL)
    {
      int error = errno;
      child_clear (child);
      child->failed_program = quote (launch->words[0]);
      return error;
    }
  launch->file_kib = FILE_KIB;
  if (language->sets_own_limits)
    request.kib = 0;
  else
    launch->stack_kib = solution->recipe.stack_kib;
  words_split (&launch->variables, language->variables);
  int error = child_run (child, &request);
  words_free (&launch->variables);
  workspace_close (launch->folder);
  if (language->restore_names)
    language->restore_names (&solution->recipe, &child->errors);
  return error;
}

void
solution_free (struct solution *solution)
{
  sources_free (&solution->sources);
  recipe_free (&solution->recipe);
  for (size_t i = 0; i < BUILDS; i++)
    words_free (&solution->commands[i]);
}
