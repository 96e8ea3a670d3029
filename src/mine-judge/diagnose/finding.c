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
  MILLISECONDS_FOR_HINTS = 2500,
  /* A quick try gets twice the time of the smallest input, and this.  */
  QUICK_SPARE_MILLISECONDS = 40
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

/* A budget of so many MILLISECONDS from now on.  If the time-out FAILURE has
   shown that the machine is busy, it is that much longer on the clock.  */
static struct budget
budget_of (int64_t milliseconds, const struct failure *failure)
{
  if (failure->kind == FAILURE_TIME_OUT)
    milliseconds = milliseconds * failure->clock_milliseconds
                   / failure->allowed_milliseconds;
  return (struct budget){ .deadline = system_milliseconds () + milliseconds };
}

/* Shrink the finding in about so many MILLISECONDS, and keep the result if it
   too fails every time.  */
static void
shrink_finding (struct finding *finding, struct program *program,
                int64_t milliseconds)
{
  static struct batch smaller;
  struct failure failure = finding->failure;
  struct budget budget = budget_of (milliseconds, &failure);
  /* With its own shorter time, a smaller input could not fill the memory.  */
  if (failure.kind == FAILURE_MEMORY)
    budget.least_milliseconds = failure.allowed_milliseconds;
  smaller.count = 0;
  batch_add_copies (&smaller, batch_cases (&finding->input));
  if (!shrink (program, budget, &smaller, &failure))
    return;

  struct test test = { .cases = batch_cases (&smaller) };
  budget.deadline += MILLISECONDS_TO_REPEAT;
  struct repeats repeats
      = repeat (program, budget, &test, &failure, finding->runs);
  /* An input that is only just over the memory limit shows the mistake all the
     same.  */
  finding->smaller_is_unsteady
      = repeats.failed < repeats.judged && failure.kind != FAILURE_MEMORY;
  if (!finding->smaller_is_unsteady)
    keep (finding, &test, &failure);
}

/* Run INPUT by the usual rules, and fill *FAILURE.  If it times out, keep it
   and return true.  */
static bool
keep_if_timed_out (struct finding *finding, struct program *program,
                   const struct batch *input, struct failure *failure)
{
  const struct test test = { .cases = batch_cases (input) };
  judge_run (program, (struct budget){ 0 }, &test, BUILD_PLAIN, failure);
  if (failure->kind == FAILURE_TIME_OUT)
    keep (finding, &test, failure);
  return failure->kind == FAILURE_TIME_OUT;
}

/* Shrink a time-out, in about so many MILLISECONDS a step.  Whatever a try is
   allowed, a result is kept only if it exceeds the usual limit.

   1. The smallest input either hangs too, or tells how long a start takes.
   2. An endless loop needs no whole limit to show, so each try gets little
      more than that time.
   3. If the result stays within the usual limit, the program is only slow.
      Start again, and give each try a quarter more than the limit, so that
      the result is clearly over it.  */
static void
shrink_time_out (struct finding *finding, struct program *program,
                 int64_t milliseconds)
{
  static struct batch smaller;
  struct failure failure;
  smaller.count = 0;
  case_start (batch_add (&smaller), 1, 1, (struct cell){ 0, 0 });
  if (keep_if_timed_out (finding, program, &smaller, &failure))
    return;

  const int64_t limit = program->solution->rules->milliseconds;
  struct budget budgets[]
      = { { .quick_milliseconds
            = 2 * failure.milliseconds + QUICK_SPARE_MILLISECONDS },
          { .least_milliseconds = limit + limit / 4 } };
  for (size_t i = 0; i < COUNT_OF (budgets); i++)
    {
      failure = finding->failure;
      budgets[i].deadline = budget_of (milliseconds, &failure).deadline;
      smaller.count = 0;
      batch_add_copies (&smaller, batch_cases (&finding->input));
      if (!shrink (program, budgets[i], &smaller, &failure)
          || keep_if_timed_out (finding, program, &smaller, &failure))
        return;
    }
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
  struct failure again = finding->failure;
  if (finding->text.start)
    judge_run (program, (struct budget){ 0 }, &usual, finding->failure.build,
               &again);
  if (again.kind == FAILURE_NONE)
    finding->hint
        = _ ("The program passes the same cases in the usual layout, with "
             "the mines in\n"
             "order.  So the way in which this test is written matters.\n");
  if (!failure_is_like (&again, &finding->failure))
    return;

  const struct failure *failure = &finding->failure;
  const int64_t milliseconds
      = MILLISECONDS_TO_SHRINK / (waited > MILLISECONDS_TO_SHRINK ? 2 : 1);
  if (failure->kind == FAILURE_TIME_OUT)
    shrink_time_out (finding, program, milliseconds);
  else
    shrink_finding (finding, program, milliseconds);
  if (!finding->smaller_is_unsteady)
    hints_find (finding, program, budget_of (MILLISECONDS_FOR_HINTS, failure));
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
