#include <config.h>

#include "mine-judge/solution/solution.h"

#include <stdlib.h>

#include "mine-judge/process/workspace.h"
#include "mine-judge/solution/judge.h"
#include "mine-judge/solution/languages/object.h"
#include "mine-judge/solution/score.h"
#include "mine-judge/solution/search.h"
#include "mine-judge/solution/starter.h"
#include "mine-judge/util/progress.h"

/* Return CHOICE_MADE if there is a choice to make.  */
static enum choice_result
add_programs (struct solution *solution, char *const *words)
{
  struct folder *folder = &solution->folder;
  const struct vector *files = &folder->files;
  if (!list_takes (words[0]))
    {
      if (starter_has (solution->rules, words[0]))
        return CHOICE_HAS_ONLY_STARTER;
      program_add_executable (solution, words);
      return CHOICE_MADE;
    }
  if (!list_folder (folder, words[0], &solution->rules->excluded))
    return CHOICE_TROUBLE;
  for (size_t i = 0; i < files->count; i++)
    files_at (files, i)->is_unchanged
        = starter_has (solution->rules, files_at (files, i)->name);

  struct file *only = files->count == 1 ? files_at (files, 0) : NULL;
  if (only && !only->is_header && !only->is_unchanged)
    judge_build (program_add (solution, only));
  else if (!search_programs (solution))
    return CHOICE_IS_TOO_LARGE;
  return CHOICE_MADE;
}

/* Finish the scores that are to be shown.  Return whether there were any, as
   they may change the choice.  */
static bool
finish_scores (const struct solution *solution, const struct choice *choice)
{
  if (!choice->best || program_find_troubled (solution)
      || (choice->result == CHOICE_MADE && !solution->is_for_mark))
    return false;
  bool has_run = score_finish (choice->best);
  for (size_t i = 0; i < choice->rivals.count; i++)
    has_run |= score_finish (programs_at (&choice->rivals, i));
  return has_run;
}

void
solution_open (struct solution *solution, char *const *words,
               struct choice *choice)
{
  solution->name = words[0];
  solution->workspace = workspace_open ();
  *choice = (struct choice){ .result = CHOICE_TROUBLE };
  if (solution->workspace)
    choice->result = add_programs (solution, words);
  if (choice->result == CHOICE_MADE)
    do
      choose (choice, solution);
    while (finish_scores (solution, choice));
  if (program_find_troubled (solution))
    choice->result = CHOICE_TROUBLE;
  progress_clear ();
}

void
solution_close (struct solution *solution, struct choice *choice)
{
  workspace_close (solution->workspace);
  object_free_all (solution->objects);
  program_free_all (solution);
  list_free (&solution->folder);
  free (choice->rivals.items);
  free (choice->suppliers.items);
}
