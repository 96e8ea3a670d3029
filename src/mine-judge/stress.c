#include <config.h>

#include "mine-judge/stress.h"

#include <unistd.h>

#include "mine-judge/diagnose/hints.h"
#include "mine-judge/diagnose/report.h"
#include "mine-judge/diagnose/shrink.h"
#include "mine-judge/generate/generator.h"
#include "mine-judge/progress.h"
#include "support/i18n.h"
#include "support/system.h"

enum
{
  /* A round ends at this many cases, or before it has more than this many
     cells, where a case counts as a few more than it has.  */
  ROUND_CASES = 100,
  CELLS_A_CASE = 20,
  ROUND_CELLS
  = 2 * (STATEMENT_LARGEST_SIDE * STATEMENT_LARGEST_SIDE + CELLS_A_CASE),
  /* Starting a JVM takes longer than a round, so a run has several.  */
  ROUNDS_A_RUN = 7,
  /* How often a failure must come, to count as one that always does.  */
  STEADY_RUNS = 5,
  MILLISECONDS_TO_SHRINK = 10000,
  /* A stack that overflows on a larger board may do so only just.  */
  STEADY_OVERFLOW_SIDE = 10
};

struct stress
{
  struct trial trial;
  /* The best so far: none, one that does not always repeat, or one that
     does.  */
  struct finding finding;
  struct batch scratch;
  bool has_trouble;
};

static bool
is_searching (const struct stress *stress)
{
  const struct finding *finding = &stress->finding;
  return !stress->has_trouble
         && (finding->runs == 0 || finding->failed < finding->runs);
}

/* In how many of RUNS on CASES does FAILURE come again?  */
static int
count_repeats (struct stress *stress, struct cases cases,
               const struct failure *failure, int runs)
{
  int repeats = 0;
  for (int i = 0; i < runs && !stress->has_trouble; i++)
    {
      struct failure again;
      trial_run (&stress->trial, cases, failure->kind, 0, &again);
      stress->has_trouble = again.kind == FAILURE_TROUBLE;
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

static void
try_cases (struct stress *stress, struct cases cases)
{
  struct failure failure;
  trial_judge (&stress->trial, &(struct test){ .cases = cases }, &failure);
  stress->has_trouble = failure.kind == FAILURE_TROUBLE;
  if (failure.kind == FAILURE_NONE || stress->has_trouble)
    return;

  /* A time-out has come twice already.  */
  trial_diagnose (&stress->trial, cases, &failure);
  int runs = failure.kind == FAILURE_TIME_OUT ? 1 : STEADY_RUNS;
  int failed = 1 + count_repeats (stress, cases, &failure, runs - 1);
  struct finding *finding = &stress->finding;
  if (failed == runs || finding->runs == 0)
    {
      keep (finding, cases, &failure);
      finding->failed = failed;
      finding->runs = runs;
    }
}

/* Most rounds are of small boards, on which mistakes are as likely per case
   and far easier to read.  */
static void
add_round (struct batch *batch, struct generator *generator, uintmax_t round)
{
  static const size_t most_sides[]
      = { 4, 6, 8, 12, 20, 50, STATEMENT_LARGEST_SIDE };
  generator->most_side = most_sides[round % COUNT_OF (most_sides)];
  size_t cells = 0;
  for (size_t i = 0; i < ROUND_CASES && cells <= ROUND_CELLS; i++)
    {
      struct testcase *testcase = batch_add (batch);
      generate_case (generator, testcase);
      cells += testcase->board.shape.rows * testcase->board.shape.rows
               + CELLS_A_CASE;
    }
  batch->count -= cells > ROUND_CELLS;
}

static void
search (struct stress *stress, uint64_t seed, uintmax_t rounds)
{
  const struct suite *suite = suite_get ();
  for (size_t i = 0; i < suite->test_count && is_searching (stress); i++)
    {
      progress_show (_ ("Running the suite..."), i + 1, suite->test_count);
      try_cases (stress, suite->tests[i].cases);
    }

  struct generator generator
      = { .random = { seed }, .least_side = 1, .density = DENSITY_MIXED };
  for (uintmax_t round = 0; round < rounds && is_searching (stress);)
    {
      stress->scratch.count = 0;
      do
        add_round (&stress->scratch, &generator, round++);
      while (round < rounds && round % ROUNDS_A_RUN != 0);
      progress_show (_ ("Running random rounds..."), round, rounds);
      try_cases (stress, batch_cases (&stress->scratch));
    }

  /* For what builds up over many cases, such as a queue that is never
     reset.  */
  if (is_searching (stress))
    {
      progress_show (_ ("Running the suite..."), 0, 0);
      try_cases (stress, batch_cases (&suite->all));
    }
}

/* Shrink the finding by one of the two METHODs, and keep the result if it too
   fails every time.  */
static void
shrink_finding (struct stress *stress, enum shrink_method method,
                int64_t deadline)
{
  struct finding *finding = &stress->finding;
  struct failure failure = finding->failure;
  struct batch *smaller = &stress->scratch;
  smaller->count = 0;
  batch_add_copies (smaller, batch_cases (&finding->input));
  if (!shrink (&stress->trial, method, deadline, smaller, &failure))
    return;

  struct cases cases = batch_cases (smaller);
  failure.overflowed_stack |= finding->failure.overflowed_stack;
  if (method == SHRINK_ALL && failure.overflowed_stack
      && cases.items[cases.count - 1].board.shape.rows > STEADY_OVERFLOW_SIDE)
    return;
  finding->smaller_is_unsteady
      = count_repeats (stress, cases, &failure, finding->runs) < finding->runs;
  if (!finding->smaller_is_unsteady)
    keep (finding, cases, &failure);
}

static void
examine_finding (struct stress *stress)
{
  struct finding *finding = &stress->finding;
  progress_show (_ ("Found a failure; shrinking it..."), 0, 0);
  int64_t deadline = system_milliseconds () + MILLISECONDS_TO_SHRINK;
  shrink_finding (stress, SHRINK_CASES, deadline);
  shrink_finding (stress, SHRINK_ALL, deadline);
  if (!finding->smaller_is_unsteady || finding->failure.overflowed_stack)
    finding->hint = hints_find (&stress->trial, batch_cases (&finding->input),
                                &finding->failure);
}

/* On a terminal, the report comes last, where the eye is.  */
static void
write_finding (const struct finding *finding, const char *source, long mib)
{
  bool input_first = isatty (STDOUT_FILENO);
  if (!input_first)
    report_failure (finding, source, mib);
  cases_write (batch_cases (&finding->input), &program_output);
  if (input_first)
    {
      sink_char (&program_output, '\n');
      program_flush ();
      report_failure (finding, source, mib);
    }
}

enum status
stress_run (char *const *words, uint64_t seed, uintmax_t rounds,
            const struct run_rules *rules)
{
  /* Its memory serves until the end.  */
  static struct stress stress;
  struct trial *trial = &stress.trial;
  if (solution_is_source (words[0]))
    progress_show (_ ("Compiling..."), 0, 0);
  enum build_result built = trial_start (trial, words, false, rules);
  if (built == BUILD_DONE)
    search (&stress, seed, rounds);
  if (!is_searching (&stress) && !stress.has_trouble)
    examine_finding (&stress);

  const char *source = trial->solution.source;
  long mib = trial->solution.mib;
  progress_clear ();
  trial_finish (trial);
  if (built == BUILD_TROUBLE || stress.has_trouble)
    return STATUS_TROUBLE;
  if (built == BUILD_FAILED)
    report_build (source, &trial->child);
  else if (stress.finding.runs > 0)
    write_finding (&stress.finding, source, mib);
  else
    {
      report_pass (trial, rounds, mib);
      return STATUS_SUCCESS;
    }
  return STATUS_INVALID;
}
