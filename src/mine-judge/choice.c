#include <config.h>

#include "mine-judge/choice.h"

#include <stdlib.h>

#include "mine-judge/memory.h"
#include "mine-judge/progress.h"

/* Run the COUNT TESTS, for as long as ENTRANT can still pass LEAST of them.  */
static void
run_tests (struct entrant *entrant, const struct test *tests, size_t count,
           size_t least)
{
  const struct budget unlimited = { 0 };
  struct trial *trial = &entrant->trial;
  for (size_t i = 0; i < count && trial->state == TRIAL_READY
                     && entrant->passed + count - i >= least;
       i++)
    {
      struct failure failure;
      progress_show (quote (trial->name).text, i + 1, count);
      trial_judge (trial, unlimited, &tests[i], &failure);
      entrant->passed += failure.kind == FAILURE_NONE;
      if (failure_has_happened (&failure) && !entrant->failed)
        {
          trial_diagnose (trial, unlimited, &tests[i], &failure);
          entrant->failed = &tests[i];
          entrant->failure = failure;
        }
    }
  entrant->passed = trial->state == TRIAL_READY ? entrant->passed : 0;
  progress_clear ();
}

/* The bytes of its sources.  */
static uintmax_t
size_of (const struct entrant *entrant)
{
  const struct sources *sources = &entrant->trial.solution.sources;
  uintmax_t size = 0;
  for (size_t i = 0; i < sources->count; i++)
    if (part_is_in_program (&sources->parts[i]))
      size += sources->parts[i].source->size;
  return size;
}

void
choice_make (struct choice *choice, char *const *words,
             const struct run_rules *rules, const struct test *tests,
             size_t count, bool for_mark)
{
  struct folder *folder = &choice->folder;
  folder_free (folder);
  const bool has_sources = folder_is_named_by (words[0]);
  const bool is_read = !has_sources || folder_read (folder, words[0]);
  struct entrant *best = choice->entrants;
  struct entrant *troubled = NULL;
  choice->count = 0;
  do
    {
      struct entrant *entrant = &choice->entrants[choice->count];
      *entrant = (struct entrant){ .trial = entrant->trial };
      trial_start (&entrant->trial, words[0], rules);
      if (!is_read)
        entrant->trial.state = TRIAL_TROUBLE;
      else if (has_sources)
        trial_build (&entrant->trial, folder,
                     folder->starts > 0 ? folder_source (folder, choice->count)
                                        : NULL);
      else
        trial_use_program (&entrant->trial, words, for_mark);
      if (for_mark || folder->starts > 1)
        run_tests (entrant, tests, count, best->passed);

      troubled = entrant->trial.state == TRIAL_TROUBLE ? entrant : troubled;
      if (entrant->passed > best->passed
          || (entrant->passed == best->passed
              && size_of (entrant) > size_of (best)))
        best = entrant;
    }
  while (++choice->count < folder->starts && best->passed < count);
  choice->best = troubled && best->passed < count ? troubled : best;
}

void
choice_finish (struct choice *choice)
{
  for (size_t i = 0; i < choice->count; i++)
    trial_finish (&choice->entrants[i].trial);
}

const char *
choice_verdict (const struct entrant *entrant)
{
  static const char *const names[]
      = { [FAILURE_NONE] = "AC",    [FAILURE_WRONG] = "WA",
          [FAILURE_LAYOUT] = "PE",  [FAILURE_SIGNAL] = "RE",
          [FAILURE_STATUS] = "RE",  [FAILURE_TIME_OUT] = "TLE",
          [FAILURE_MEMORY] = "MLE", [FAILURE_UNDEFINED] = "RE",
          [FAILURE_STACK] = "RE" };
  return entrant->trial.state == TRIAL_READY ? names[entrant->failure.kind]
                                             : "CE";
}
