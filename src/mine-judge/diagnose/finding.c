#include <config.h>

#include "mine-judge/diagnose/finding.h"

#include "mine-judge/diagnose/hints.h"
#include "mine-judge/diagnose/shrink.h"
#include "support/i18n.h"
#include "support/system.h"

enum
{
  /* How often a failure must come, to count as one that always does.  */
  STEADY_RUNS = 5,
  MILLISECONDS_TO_SHRINK = 6000,
  MILLISECONDS_TO_REPEAT = 1500,
  MILLISECONDS_FOR_HINTS = 2500
};

/* Of several runs: those that were judged, and those that failed as
   before.  */
struct repeats
{
  int judged, failed;
};

static struct repeats
repeat (struct program *program, struct budget budget, const struct test *test,
        const struct failure *failure, int runs)
{
  struct repeats repeats = { 0, 0 };
  for (int i = 0; i < runs; i++)
    {
      struct failure again;
      judge_run (program, budget, test, failure->build, &again);
      repeats.judged += again.kind != FAILURE_NOT_JUDGED;
      repeats.failed += failure_is_like (&again, failure);
    }
  return repeats;
}

static void
keep (struct finding *finding, const struct test *test,
      const struct failure *failure)
{
  finding->input.count = 0;
  batch_add_copies (&finding->input, test->cases);
  finding->text = test->text;
  finding->failure = *failure;
}

void
finding_add (struct finding *finding, struct program *program,
             struct budget budget, const struct test *test,
             const struct failure *failure)
{
  /* A time-out has come twice already, and memory varies little.  */
  int runs = failure_is_over_limit (failure) ? 1 : STEADY_RUNS;
  struct repeats repeats = repeat (program, budget, test, failure, runs - 1);
  if (repeats.failed == runs - 1 || finding->runs == 0)
    {
      keep (finding, test, failure);
      finding->failed = 1 + repeats.failed;
      finding->runs = 1 + repeats.judged;
    }
}

/* Shrink the finding, and keep the result if it too fails every time.  */
static void
shrink_finding (struct finding *finding, struct program *program,
                struct budget budget)
{
  static struct batch smaller;
  struct failure failure = finding->failure;
  smaller.count = 0;
  batch_add_copies (&smaller, batch_cases (&finding->input));
  if (!shrink (program, budget, &smaller, &failure))
    return;

  struct test test = { .cases = batch_cases (&smaller) };
  budget.deadline += MILLISECONDS_TO_REPEAT;
  struct repeats repeats
      = repeat (program, budget, &test, &failure, finding->runs);
  /* An input that is only just over a limit shows the mistake all the
     same.  */
  finding->smaller_is_unsteady
      = repeats.failed < repeats.judged && !failure_is_over_limit (&failure);
  if (!finding->smaller_is_unsteady)
    keep (finding, &test, &failure);
}

static void
shrink_and_hint (struct finding *finding, struct program *program,
                 int64_t waited)
{
  struct test usual = { .cases = batch_cases (&finding->input) };
  for (size_t i = 0; i < usual.cases.count; i++)
    if (usual.cases.items[i].board.shape.rows > STATEMENT_LARGEST_SIDE)
      return;
  /* A teacher's test may be only "0 0".  */
  if (!finding_is_steady (finding) || usual.cases.count == 0)
    return;
  struct budget budget = { 0 };
  struct failure again = finding->failure;
  if (finding->text.start)
    judge_run (program, budget, &usual, finding->failure.build, &again);
  if (again.kind == FAILURE_NONE)
    finding->hint
        = _ ("The program passes the same cases in the usual layout, with "
             "the mines in\n"
             "order.  So the way in which this test is written matters.\n");
  if (!failure_is_like (&again, &finding->failure))
    return;

  budget.deadline
      = system_milliseconds ()
        + MILLISECONDS_TO_SHRINK / (waited > MILLISECONDS_TO_SHRINK ? 2 : 1);
  /* With its own shorter time, a smaller input could not fill the memory.  */
  if (finding->failure.kind == FAILURE_MEMORY)
    budget.least_milliseconds = finding->failure.allowed_milliseconds;
  shrink_finding (finding, program, budget);
  if (!finding->smaller_is_unsteady)
    hints_find (finding, program,
                (struct budget){ .deadline = system_milliseconds ()
                                             + MILLISECONDS_FOR_HINTS });
}

void
finding_examine (struct finding *finding, struct program *program,
                 int64_t waited)
{
  shrink_and_hint (finding, program, waited);
  if (finding->failure.kind == FAILURE_TIME_OUT)
    finding->stop = judge_find_stop (
        program, &(struct test){ .cases = batch_cases (&finding->input),
                                 .text = finding->text });
}
