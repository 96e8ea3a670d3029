#include <config.h>

#include "mine-judge/solution/solution.h"

#include <errno.h>
#include <stdlib.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "mine-judge/process/workspace.h"

enum
{
  WARNING_LINES = 16,
  FILE_KIB = 64 * 1024,
  /* The stack is a little less than the memory, so that endless recursion is a
     stack overflow.  Java takes no more than 1 GiB.  */
  STACK_KIB_A_MIB = 1024 * 9 / 10,
  MOST_STACK_MIB = 1024
};

/* The assertions make an index beyond the size of a C++ container a finding.
   The two exceptions are for arrays of no elements, as when M is 0.  */
static const char sanitizer_options[]
    = "-g -w -fsanitize=address,undefined -fno-sanitize-recover=all"
      " -fno-sanitize=vla-bound,nonnull-attribute -D_GLIBCXX_ASSERTIONS";

/* Optimizing hides some findings, but C's plain "inline" links only with it.
   Older compilers have no pattern.  */
static const char *const sanitizer_variants[]
    = { "-O0 -ftrivial-auto-var-init=pattern",
        "-O2 -ftrivial-auto-var-init=pattern", "-O0", "-O2" };

/* Add OPTION and FILE as one word.  The name must not pass for an option, or
   for a file of options.  */
static void
add_file (struct vector *words, const char *option, const char *file)
{
  words_take (words, string_printf ("%s%s%s", option,
                                    strchr ("-@", *file) ? "./" : "", file));
}

static void
start_recipe (struct recipe *recipe, const struct sources *sources,
              const char *workspace, long mib)
{
  *recipe
      = (struct recipe){ .workspace = workspace,
                         .program = string_printf ("%s/solution", workspace),
                         .script = sources->language->script,
                         .mib = mib,
                         .stack_kib
                         = (mib < MOST_STACK_MIB ? mib : MOST_STACK_MIB)
                           * STACK_KIB_A_MIB };
  for (size_t i = 0; i < sources->files.count; i++)
    {
      const char *file = words_at (&sources->files, i);
      add_file (&recipe->sources, "", file);
      words_take (&recipe->absolutes, file_absolute_name (file));
    }
  for (size_t i = 0;
       sources->language->is_native && i < sources->includes.count; i++)
    add_file (&recipe->sources, "-I", words_at (&sources->includes, i));
}

int
solution_build (struct solution *solution, const char *workspace, long mib,
                struct child *child)
{
  const struct language *language = solution->sources.language;
  struct recipe *recipe = &solution->recipe;
  start_recipe (recipe, &solution->sources, workspace, mib);
  if (language->prepare)
    language->prepare (recipe);

  int error
      = compile_first (recipe, language, "", &solution->build_command, child);
  if (!solution->build_command)
    return error;
  struct slice errors = slice_of (&child->errors);
  if (slice_find (errors, "[-W"))
    solution->warnings = errors_excerpt (errors, WARNING_LINES, 0);
  if (!language->finish || language->finish (recipe))
    solution->commands[BUILD_PLAIN] = recipe_expand (recipe, language->run);
  return 0;
}

void
solution_sanitize (struct solution *solution, struct child *child)
{
  struct recipe *recipe = &solution->recipe;
  recipe_set_program (recipe,
                      string_printf ("%s/sanitized", recipe->workspace));
  for (size_t i = 0;
       i < COUNT_OF (sanitizer_variants) && child->end == CHILD_EXITED
       && !solution_has (solution, BUILD_SANITIZED);
       i++)
    {
      char *options
          = string_printf ("%s %s", sanitizer_options, sanitizer_variants[i]);
      if (compile_run (recipe, solution->sources.language,
                       solution->build_command, options, child)
              == 0
          && child_succeeded (child))
        solution->commands[BUILD_SANITIZED]
            = recipe_expand (recipe, solution->sources.language->run);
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
  workspace_close ();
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
