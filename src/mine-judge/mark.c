#include <config.h>

#include "mine-judge/mark.h"

#include <stdlib.h>

#include "mine-judge/diagnose/report.h"
#include "mine-judge/memory.h"
#include "mine-judge/progress.h"
#include "support/i18n.h"
#include "support/message.h"

/* Scripts and spreadsheets read the table, so it is never translated.  */
const char mark_header[]
    = "solution\tverdict\tpassed\ttests\tseconds\tmib\tfailed\n";
static const char *const verdict_names[]
    = { [FAILURE_NONE] = "AC",    [FAILURE_WRONG] = "WA",
        [FAILURE_LAYOUT] = "PE",  [FAILURE_SIGNAL] = "RE",
        [FAILURE_STATUS] = "RE",  [FAILURE_TIME_OUT] = "TLE",
        [FAILURE_MEMORY] = "MLE", [FAILURE_UNDEFINED] = "RE",
        [FAILURE_STACK] = "RE" };

struct mark
{
  size_t passed, tests;
  /* The first test that failed, or null; and how.  */
  const struct test *failed;
  struct failure failure;
};

/* NAME as a field that a spreadsheet takes for text, and that has no tab.  */
static void
write_name (const char *name)
{
  if (strchr ("=+-@\"' ", name[0]))
    sink_text (&program_output, "./");
  sink_text (&program_output, quote (name).text);
}

static void
write_row (const struct trial *trial, const struct mark *mark)
{
  write_name (trial->name);
  if (trial->state != TRIAL_READY)
    sink_printf (&program_output, "\tCE\t0\t%zu\t0.00\t0\t", mark->tests);
  else
    sink_printf (&program_output, "\t%s\t%zu\t%zu\t%.2f\t%ld\t",
                 verdict_names[mark->failure.kind], mark->passed, mark->tests,
                 (double)trial->most_milliseconds / 1000,
                 trial_mib (trial->most_kib));
  if (trial->state == TRIAL_READY && mark->failed)
    write_name (mark->failed->name);
  else
    sink_char (&program_output, '-');
  sink_char (&program_output, '\n');
  program_flush ();
}

static void
run_tests (struct trial *trial, const struct test *tests, struct mark *mark)
{
  for (size_t i = 0; i < mark->tests && !trial_is_over (trial); i++)
    {
      struct failure failure;
      progress_show (quote (trial->name).text, i + 1, mark->tests);
      trial_judge (trial, &tests[i], &failure);
      mark->passed += failure.kind == FAILURE_NONE;
      if (failure.kind != FAILURE_NONE && !mark->failed)
        {
          trial_diagnose (trial, &tests[i], &failure);
          mark->failed = &tests[i];
          mark->failure = failure;
        }
    }
  progress_clear ();
}

/* Say what the row cannot.  */
static void
write_messages (const struct trial *trial)
{
  char *description = trial->state == TRIAL_NOT_BUILT ? sources_describe (
                          &trial->solution.sources, trial->name, &trial->child)
                                                      : NULL;
  if (description)
    message ("%s", description);
  free (description);
  if (trial->mib == 0 && trial_mib (trial->most_kib) > STATEMENT_MIB)
    message (_ ("%s: warning: this program used more than %d MiB; to judge "
                "that, use --memory-limit"),
             quote (trial->name).text, STATEMENT_MIB);
}

static void
explain_failure (struct sink *report, struct trial *trial,
                 const struct mark *mark)
{
  static struct finding finding;
  finding = (struct finding){ .input = finding.input };
  finding_add (&finding, trial, mark->failed, &mark->failure);
  finding_examine (&finding, trial, 0);
  sink_printf (report, _ ("First failed test: %s\n\n"),
               quote (mark->failed->name).text);
  report_failure (report, trial, &finding);
  sink_text (report, _ ("\nThe failing input:\n"));
  test_write (&(struct test){ .cases = batch_cases (&finding.input),
                              .text = finding.text },
              report);
}

static void
write_report (struct sink *report, struct trial *trial,
              const struct mark *mark)
{
  char *score = string_printf (_ ("Tests passed: %zu of %zu\n"), mark->passed,
                               mark->tests);
  if (trial->state != TRIAL_READY)
    report_build (report, trial);
  else if (!mark->failed)
    report_pass (report, trial, score);
  else
    {
      sink_text (report, score);
      explain_failure (report, trial, mark);
    }
  free (score);
}

enum status
mark_solution (char *name, const struct test *tests, size_t count,
               const struct run_rules *rules, struct sink *report)
{
  static struct trial trial;
  struct mark mark = { .tests = count };
  trial_start (&trial, (char *[]){ name, NULL }, true, rules);
  run_tests (&trial, tests, &mark);
  enum status status = trial.state == TRIAL_TROUBLE ? STATUS_TROUBLE
                       : trial.state == TRIAL_READY && !mark.failed
                           ? STATUS_SUCCESS
                           : STATUS_INVALID;
  if (status != STATUS_TROUBLE)
    {
      write_messages (&trial);
      write_row (&trial, &mark);
      if (report)
        write_report (report, &trial, &mark);
    }
  trial_finish (&trial);
  return status;
}

enum status
mark_refuse (const char *name, size_t count, const char *reason,
             struct sink *report)
{
  message ("%s: %s", quote (name).text, reason);
  write_row (&(struct trial){ .state = TRIAL_NOT_STARTED, .name = name },
             &(struct mark){ .tests = count });
  if (report)
    sink_printf (report, "%s: %s\n", quote (name).text, reason);
  return STATUS_INVALID;
}
