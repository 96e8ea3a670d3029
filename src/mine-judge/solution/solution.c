#include <config.h>

#include "mine-judge/solution/solution.h"

#include <errno.h>
#include <stdlib.h>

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

/* One missing header can fill the excerpt with its notes and source lines.  So
   of a long TEXT, only the line that states each warning is kept.  */
static struct quoted_lines
excerpt_warnings (struct slice text)
{
  struct vector brief = { 0 };
  size_t count = 0;
  for (struct slice rest = text; slice_size (rest) > 0; count++)
    {
      const struct slice line = slice_take_line (&rest);
      if (slice_find (line, "[-W"))
        must_allocate (VECTOR_APPEND (&brief, line.start,
                                      (size_t)(rest.start - line.start)));
    }
  const struct quoted_lines lines = errors_excerpt (
      count > WARNING_LINES ? slice_of (&brief) : text, WARNING_LINES, 0);
  free (brief.items);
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
      = (struct recipe){ .workspace = workspace,
                         .program = string_printf ("%s/solution", workspace),
                         .mib = mib,
                         .stack_kib
                         = (mib < MOST_STACK_MIB ? mib : MOST_STACK_MIB)
                           * STACK_KIB_A_MIB };
  int error = language->build (sources, recipe, child);
  solution->warnings = excerpt_warnings (slice_of (&sources->warnings));
  if (error || !child_succeeded (child))
    return error;

  solution->commands[BUILD_PLAIN] = recipe_expand (recipe, language->run);
  return 0;
}

void
solution_sanitize (struct solution *solution, struct child *child)
{
  struct sources *sources = &solution->sources;
  const struct language *language = sources->language;
  struct recipe *recipe = &solution->recipe;
  if (!language || !language->sanitize || solution->has_tried_sanitizers)
    return;
  solution->has_tried_sanitizers = true;
  recipe_set_program (recipe,
                      string_printf ("%s/sanitized", recipe->workspace));
  if (language->sanitize (sources, recipe, child) == 0
      && child_succeeded (child))
    solution->commands[BUILD_SANITIZED]
        = recipe_expand (recipe, language->run);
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
  /* A student must not be shown where the teacher keeps the class.  */
  const char *root = solution->sources.folder->root;
  if (root && strlen (root) > strlen ("/"))
    errors_replace (&child->errors, root, "");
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
