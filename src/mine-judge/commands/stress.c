#include <config.h>

#include "mine-judge/commands/commands.h"

#include <unistd.h>

#include "mine-judge/commands/choice-message.h"
#include "mine-judge/diagnose/report.h"
#include "mine-judge/generate/generator.h"
#include "mine-judge/generate/suite.h"
#include "mine-judge/process/workspace.h"
#include "mine-judge/solution/solution.h"
#include "mine-judge/util/memory.h"
#include "mine-judge/util/progress.h"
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
  /* How long to look for a failure that always comes, after any failure.  */
  MILLISECONDS_FOR_STEADY_FAILURE = 4000
};

struct stress
{
  struct program *program;
  struct budget budget;
  /* The best so far: none, one that does not always repeat, or one that
     does.  */
  struct finding finding;
  struct batch scratch;
};

static bool
is_searching (const struct stress *stress)
{
  return !judge_is_over (stress->program, stress->budget)
         && !finding_is_steady (&stress->finding);
}

/* The program has given FAILURE on TEST.  */
static void
add_failure (struct stress *stress, const struct test *test,
             struct failure failure)
{
  struct program *program = stress->program;
  judge_diagnose (program, stress->budget, test, &failure);
  if (stress->finding.runs == 0)
    stress->budget.deadline
        = system_milliseconds () + MILLISECONDS_FOR_STEADY_FAILURE;
  finding_add (&stress->finding, program, stress->budget, test, &failure);
}

static void
try_cases (struct stress *stress, struct cases cases)
{
  const struct test test = { .cases = cases };
  struct failure failure;
  judge_test (stress->program, stress->budget, &test, &failure);
  if (failure_has_happened (&failure))
    add_failure (stress, &test, failure);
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

/* The tests of the test set before number FIRST have been run.  */
static void
search (struct stress *stress, size_t first, uint64_t seed, uintmax_t rounds)
{
  const struct suite *suite = suite_get ();
  for (size_t i = first; i < suite->test_count && is_searching (stress); i++)
    {
      progress_show (_ ("Running the test set..."), i + 1, suite->test_count);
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

/* On a terminal, the report comes last, where the user looks.  */
static void
write_finding (const struct stress *stress, struct sink *report)
{
  size_t count = stress->finding.input.count;
  cases_write (batch_cases (&stress->finding.input), &app_output);
  report_failure (report, stress->program, &stress->finding);
  if (!isatty (STDOUT_FILENO))
    sink_printf (
        report,
        ngettext (
            "The failing input, of %zu case, goes to standard output.\n",
            "The failing input, of %zu cases, goes to standard output.\n",
            count),
        count);
  else
    {
      sink_text (report, _ ("The failing input is above.  To keep it, add '> "
                            "failing.txt' to the command.\n"));
      sink_char (&app_output, '\n');
      app_flush ();
    }
}

int
command_stress (const struct judge_options *options)
{
  /* These are never freed, as the program ends after this.  */
  static struct stress stress;
  static struct sink report;
  static struct solution solution;
  static struct choice choice;
  const uintmax_t rounds = options->rounds;
  int64_t started = system_milliseconds ();
  if (list_takes (options->operands[0]))
    progress_show (_ ("Compiling..."), 0, 0);
  solution.rules = &options->rules;
  solution_open (&solution, options->operands, &choice);
  if (choice.result != CHOICE_MADE)
    {
      workspace_close (solution.workspace);
      if (choice.result != CHOICE_TROUBLE)
        choice_message_tell (choice_message_doubt (&solution, &choice), NULL);
      return STATUS_TROUBLE;
    }

  struct program *program = stress.program = choice.best;
  const struct score *score = &program->score;
  size_t first = score->failed ? (size_t)(score->failed - suite_get ()->tests)
                               : score->tests_run;
  /* A time-out from the choice among a folder's programs is not run again,
     which would take twice the limit.  */
  if (score->failure.kind == FAILURE_TIME_OUT)
    add_failure (&stress, &suite_get ()->tests[first++], score->failure);
  search (&stress, first, options->generator.random.state, rounds);
  bool has_failed = stress.finding.runs > 0;
  if (has_failed)
    {
      progress_show (_ ("Found a failure; shrinking it..."), 0, 0);
      finding_examine (&stress.finding, program,
                       system_milliseconds () - started);
    }
  progress_clear ();
  workspace_close (solution.workspace);

  if (program->state != PROGRAM_TROUBLE)
    {
      choice_message_tell (
          choice_message_alone (program, &stress.finding.failure), NULL);
      choice_message_tell (choice_message_files (program), NULL);
    }
  sink_start (&report, STDERR_FILENO);
  if (has_failed)
    write_finding (&stress, &report);
  else if (program->state == PROGRAM_NOT_BUILT)
    report_build (&report, program);
  else if (program->state != PROGRAM_READY)
    return STATUS_TROUBLE;
  else
    report_pass (
        &report, program,
        short_printf (
            ngettext ("No failure in the suite or in %ju random round.\n",
                      "No failure in the suite or in %ju random rounds.\n",
                      (unsigned long)rounds),
            rounds)
            .text);
  sink_flush (&report);
  return has_failed || program->state != PROGRAM_READY ? STATUS_INVALID
                                                       : STATUS_SUCCESS;
}
