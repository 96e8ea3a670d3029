#include <config.h>

#include "mine-judge/run/stress.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "mine-judge/generate/generator.h"
#include "mine-judge/run/shrink.h"
#include "mine-judge/generate/suite.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

/* The work of one run is held to about two of the largest boards, so that a
   right solution in a slow language stays well within a second.  */
enum
{
  CASE_WEIGHT = 20,
  RUN_WEIGHT = 2 * (JUDGE_MOST_CELLS + CASE_WEIGHT),
  MOST_CASES_IN_ROUND = 100
};

_Static_assert(RUN_WEIGHT / (CASE_WEIGHT + 1) < BATCH_MOST_CASES,
               "a run must fit in a batch");

struct stress
{
  const struct stress_options *options;
  struct trial trial;
  struct batch batch, scratch;
  size_t weight;
  /* The time limit of a run.  */
  int64_t milliseconds;
  struct failure failure;
  struct sink report;
  bool shows_progress;
};

static size_t
weight_of (const struct testcase *testcase)
{
  return testcase->side * testcase->side + CASE_WEIGHT;
}

static bool
has_room (const struct stress *stress, const struct testcase *testcase)
{
  return stress->weight + weight_of (testcase) <= RUN_WEIGHT;
}

static void
add_case (struct stress *stress, const struct testcase *testcase)
{
  stress->weight += weight_of (testcase);
  batch_add (&stress->batch, testcase);
}

static void
empty_batch (struct stress *stress)
{
  stress->batch.count = 0;
  stress->weight = 0;
}

/* Wipe the line of progress, leaving the cursor at its start.  */
static bool
clear_progress (struct stress *stress)
{
  if (stress->shows_progress)
    sink_printf (&stress->report, "\r%*s\r", 60, "");
  return stress->shows_progress;
}

/* The cursor goes back, so that a message can write over the line.  */
static void
show_progress (struct stress *stress, const char *activity, uintmax_t round)
{
  if (!clear_progress (stress))
    return;
  sink_text (&stress->report, activity);
  if (round > 0)
    sink_printf (&stress->report, " %ju/%ju", round, stress->options->rounds);
  sink_char (&stress->report, '\r');
  sink_flush (&stress->report);
}

static bool
passing (const struct stress *stress)
{
  return stress->failure.kind == FAILURE_NONE;
}

static void
run_batch (struct stress *stress)
{
  if (passing (stress))
    trial_run (&stress->trial, &stress->batch, stress->milliseconds,
               &stress->failure);
}

static void
take_suite_case (void *context, const struct testcase *testcase)
{
  struct stress *stress = context;
  if (!has_room (stress, testcase))
    {
      run_batch (stress);
      if (!passing (stress))
        return;
      /* The last case runs again, so that each follows the one before.  */
      const struct testcase *last
          = &stress->batch.cases[stress->batch.count - 1];
      empty_batch (stress);
      add_case (stress, last);
    }
  if (passing (stress))
    add_case (stress, testcase);
}

/* Most rounds are of small boards, on which mistakes are as likely per case
   and far easier to read.  */
static void
run_round (struct stress *stress, struct generator *generator, uintmax_t round)
{
  static const size_t most_sides[]
      = { 4, 6, 8, 12, 20, 50, JUDGE_LARGEST_SIDE };
  struct testcase *testcase = stress->scratch.cases;
  generator->most_side = most_sides[round % COUNT_OF (most_sides)];

  empty_batch (stress);
  while (stress->batch.count < MOST_CASES_IN_ROUND)
    {
      generate_case (generator, testcase);
      if (!has_room (stress, testcase))
        break;
      add_case (stress, testcase);
    }
  run_batch (stress);
}

static void
take_any_case (void *stress, const struct testcase *testcase)
{
  add_case (stress, testcase);
}

/* For what builds up over many cases, such as a queue that is never reset.
   The time limit grows with the work.  */
static void
run_whole_suite (struct stress *stress)
{
  show_progress (stress, _ ("Running the suite..."), 0);
  empty_batch (stress);
  suite_run (take_any_case, stress);
  stress->milliseconds *= (int64_t)(stress->weight / RUN_WEIGHT + 1);
  run_batch (stress);
}

static void
search (struct stress *stress)
{
  show_progress (stress, _ ("Running the suite..."), 0);
  suite_run (take_suite_case, stress);
  run_batch (stress);

  struct generator generator = { .random = { stress->options->seed },
                                 .least_side = 1,
                                 .density = DENSITY_MIXED };
  for (uintmax_t round = 0;
       round < stress->options->rounds && passing (stress); round++)
    {
      show_progress (stress, _ ("Running random rounds..."), round + 1);
      run_round (stress, &generator, round);
    }
  if (passing (stress))
    run_whole_suite (stress);
}

static void
report_errors (struct sink *report, const struct tail *errors)
{
  const char *line = errors->bytes;
  const char *end = line + errors->size;
  const char *first_feed = memchr (line, '\n', errors->size);
  if (errors->cut && first_feed && first_feed + 1 < end)
    line = first_feed + 1;

  if (line < end)
    sink_text (report, _ ("The program's standard error ended with:\n"));
  while (line < end)
    {
      const char *feed = memchr (line, '\n', (size_t)(end - line));
      size_t length = (size_t)((feed ? feed : end) - line);
      sink_printf (report, "  | %s\n", quote_bytes (line, length).text);
      line += length + (feed != NULL);
    }
}

static void
report_failure (struct stress *stress)
{
  struct sink *report = &stress->report;
  const struct failure *failure = &stress->failure;
  if (failure->kind == FAILURE_SIGNAL)
    sink_printf (report,
                 _ ("Crash: the program was killed by signal %d (%s).\n"),
                 failure->code, strsignal (failure->code));
  else if (failure->kind == FAILURE_STATUS)
    sink_printf (
        report,
        _ ("Failure: the program ended with exit status %d instead of 0.\n"),
        failure->code);
  else if (failure->kind == FAILURE_TIME_OUT)
    sink_printf (report,
                 _ ("Time-out: the program was still running after %g s.\n"),
                 (double)stress->milliseconds / 1000);
  else
    {
      sink_text (report, check_verdict_line (failure->kind == FAILURE_LAYOUT
                                                 ? VERDICT_LAYOUT
                                                 : VERDICT_WRONG));
      sink_text (report, failure->reason);
    }
  if (failure->flooded)
    sink_text (
        report,
        _ ("The program was stopped, because it wrote far too much.\n"));
  report_errors (report, &failure->errors);

  size_t cases = stress->batch.count;
  sink_printf (
      report,
      ngettext ("The failing input, of %zu case, goes to standard output.\n",
                "The failing input, of %zu cases, goes to standard output.\n",
                cases),
      cases);
  if (cases > 1 && failure->kind == FAILURE_WRONG)
    sink_text (report, _ ("The failure needs more than one case.  Does the "
                          "program read on until\n"
                          "'0 0', and start each case afresh?\n"));
}

enum stress_result
stress_run (const struct stress_options *options, struct sink *output)
{
  /* Little of this is ever touched, but as a static object it would count
     against a judge's limit on the address space of the other commands.  It
     serves until the end.  */
  static struct stress *stress;
  stress = calloc (1, sizeof *stress);
  if (!stress)
    {
      message ("%s", strerror (ENOMEM));
      return STRESS_TROUBLE;
    }
  stress->options = options;
  stress->milliseconds = options->milliseconds;
  stress->shows_progress = isatty (STDERR_FILENO);
  sink_start (&stress->report, STDERR_FILENO);
  if (!trial_start (&stress->trial, options->command))
    return STRESS_TROUBLE;

  search (stress);
  if (stress->failure.kind == FAILURE_TROUBLE)
    return STRESS_TROUBLE;
  if (passing (stress))
    {
      clear_progress (stress);
      sink_printf (
          &stress->report,
          ngettext ("No failure in the suite or in %ju random round.\n",
                    "No failure in the suite or in %ju random rounds.\n",
                    (unsigned long)options->rounds),
          options->rounds);
      sink_flush (&stress->report);
      return STRESS_PASSED;
    }

  show_progress (stress, _ ("Found a failure; shrinking it..."), 0);
  shrink (&stress->trial, stress->milliseconds, &stress->batch,
          &stress->failure, &stress->scratch);
  clear_progress (stress);
  report_failure (stress);
  sink_flush (&stress->report);
  batch_write (&stress->batch, output);
  return STRESS_FAILED;
}
