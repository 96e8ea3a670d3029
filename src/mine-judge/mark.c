#include <config.h>

#include "mine-judge/mark.h"

#include <stdlib.h>

#include "mine-judge/choice-message.h"
#include "mine-judge/diagnose/report.h"
#include "mine-judge/memory.h"
#include "support/i18n.h"
#include "support/message.h"

/* Scripts and spreadsheets read the table, so it is never translated.  */
const char mark_header[]
    = "solution\tverdict\tpassed\ttests\tseconds\tmib\tfailed\n";

/* NAME as a field that a spreadsheet takes for text, and that has no tab.  */
static void
write_name (const char *name)
{
  if (strchr ("=+-@\"' ", name[0]))
    sink_text (&app_output, "./");
  sink_text (&app_output, quote (name).text);
}

static void
write_row (const struct entrant *entrant, size_t tests)
{
  const struct trial *trial = &entrant->trial;
  const bool has_run = trial->state == TRIAL_READY;
  write_name (trial->name);
  sink_printf (&app_output, "\t%s\t%zu\t%zu\t%.2f\t%ld\t",
               choice_verdict (entrant), entrant->passed, tests,
               has_run ? (double)trial->most_milliseconds / 1000 : 0,
               has_run ? trial_mib (trial->most_kib) : 0);
  if (has_run && entrant->failed)
    write_name (entrant->failed->name);
  else
    sink_char (&app_output, '-');
  sink_char (&app_output, '\n');
  app_flush ();
}

static void
explain_failure (struct sink *report, struct entrant *entrant)
{
  static struct finding finding;
  struct trial *trial = &entrant->trial;
  finding = (struct finding){ .input = finding.input };
  finding_add (&finding, trial, (struct budget){ 0 }, entrant->failed,
               &entrant->failure);
  finding_examine (&finding, trial, 0);
  sink_printf (report, _ ("First failed test: %s\n\n"),
               quote (entrant->failed->name).text);
  report_failure (report, trial, &finding);
  sink_text (report, _ ("\nThe failing input:\n"));
  test_write (&(struct test){ .cases = batch_cases (&finding.input),
                              .text = finding.text },
              report);
}

static void
write_report (struct sink *report, struct entrant *entrant, size_t tests)
{
  char *score = string_printf (_ ("Tests passed: %zu of %zu\n"),
                               entrant->passed, tests);
  if (entrant->trial.state != TRIAL_READY)
    report_build (report, &entrant->trial);
  else if (!entrant->failed)
    report_pass (report, &entrant->trial, score);
  else
    {
      sink_text (report, score);
      explain_failure (report, entrant);
    }
  free (score);
}

/* Say what the row cannot, to the teacher and at the top of the REPORT.  */
static void
write_messages (const struct choice *choice, struct sink *report)
{
  const struct trial *trial = &choice->best->trial;
  char *description = choice_message (choice, &choice->best->failure);
  if (description)
    message_whole (description);
  if (description && report)
    sink_printf (report, "%s\n", description);
  free (description);
  if (trial->mib == 0 && trial_mib (trial->most_kib) > STATEMENT_MIB)
    message (_ ("%s: warning: this program used more than %d MiB; to judge "
                "that, use --memory-limit"),
             quote (trial->name).text, STATEMENT_MIB);
}

enum status
mark_solution (char *name, const struct test *tests, size_t count,
               const struct run_rules *rules, struct sink *report)
{
  static struct choice choice;
  choice_make (&choice, (char *[]){ name, NULL }, rules, tests, count, true);
  struct entrant *best = choice.best;
  enum status status = best->trial.state == TRIAL_TROUBLE ? STATUS_TROUBLE
                       : best->passed == count            ? STATUS_SUCCESS
                                                          : STATUS_INVALID;
  if (status != STATUS_TROUBLE)
    {
      write_row (best, count);
      write_messages (&choice, report);
      if (report)
        write_report (report, best, count);
    }
  choice_finish (&choice);
  return status;
}

enum status
mark_refuse (const char *name, size_t count, const char *reason,
             struct sink *report)
{
  message ("%s: %s", quote (name).text, reason);
  write_row (&(struct entrant){ .trial = { .state = TRIAL_NOT_STARTED,
                                           .name = name } },
             count);
  if (report)
    sink_printf (report, "%s: %s\n", quote (name).text, reason);
  return STATUS_INVALID;
}
