#include <config.h>

#include "mine-judge/diagnose/finding.h"

#include "mine-judge/diagnose/hints.h"
#include "mine-judge/diagnose/shrink.h"
#include "support/system.h"

enum
{
  /* How often a failure must come, to count as one that always does.  */
  STEADY_RUNS = 5,
  MILLISECONDS_TO_SHRINK = 10000,
  /* A stack that overflows on a larger board may do so only just.  */
  STEADY_OVERFLOW_SIDE = 10
};

/* In how many of RUNS on CASES does FAILURE come again?  */
static int
count_repeats (struct trial *trial, struct cases cases,
               const struct failure *failure, int runs)
{
  int repeats = 0;
  for (int i = 0; i < runs; i++)
    {
      struct failure again;
      trial_run (trial, cases, failure->kind, &again);
      repeats += failure_is_like (&again, failure);
    }
  return repeats;
}

static void
keep (struct finding *finding, struct cases cases,
      const struct failure *failure)
{
  finding->input.count = 0;
  batch_add_copies (&finding->input, cases);
  finding->failure = *failure;
}

void
finding_add (struct finding *finding, struct trial *trial, struct cases cases,
             const struct failure *failure)
{
  /* A time-out has come twice already.  */
  int runs = failure->kind == FAILURE_TIME_OUT ? 1 : STEADY_RUNS;
  int failed = 1 + count_repeats (trial, cases, failure, runs - 1);
  if (failed == runs || finding->runs == 0)
    {
      keep (finding, cases, failure);
      finding->failed = failed;
      finding->runs = runs;
    }
}

/* Shrink the finding by one of the two METHODs, and keep the result if it too
   fails every time.  */
static void
shrink_finding (struct finding *finding, struct trial *trial,
                enum shrink_method method, int64_t deadline)
{
  static struct batch smaller;
  struct failure failure = finding->failure;
  smaller.count = 0;
  batch_add_copies (&smaller, batch_cases (&finding->input));
  trial->deadline = deadline;
  bool is_smaller = shrink (trial, method, &smaller, &failure);
  trial->deadline = 0;
  if (!is_smaller)
    return;

  struct cases cases = batch_cases (&smaller);
  failure.overflowed_stack |= finding->failure.overflowed_stack;
  if (method == SHRINK_ALL && failure.overflowed_stack
      && cases.items[cases.count - 1].board.shape.rows > STEADY_OVERFLOW_SIDE)
    return;
  finding->smaller_is_unsteady
      = count_repeats (trial, cases, &failure, finding->runs) < finding->runs;
  if (!finding->smaller_is_unsteady)
    keep (finding, cases, &failure);
}

void
finding_examine (struct finding *finding, struct trial *trial)
{
  int64_t deadline = system_milliseconds () + MILLISECONDS_TO_SHRINK;
  shrink_finding (finding, trial, SHRINK_CASES, deadline);
  shrink_finding (finding, trial, SHRINK_ALL, deadline);
  if (!finding->smaller_is_unsteady || finding->failure.overflowed_stack)
    finding->hint
        = hints_find (trial, batch_cases (&finding->input), &finding->failure);
}
