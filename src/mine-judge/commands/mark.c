#include <config.h>

#include "mine-judge/commands/mark.h"

#include "mine-judge/commands/choice-message.h"
#include "mine-judge/diagnose/report.h"
#include "mine-judge/solution/score.h"
#include "mine-judge/solution/solution.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "support/i18n.h"
#include "support/message.h"

/* Scripts and spreadsheets read the table, so it is never translated.  */
const char mark_header[]
    = "solution\tverdict\tpassed\ttests\tseconds\tmib\tfailed\tprogram\n";

/* NAME as a field that a spreadsheet takes for text, and that has no tab.  */
static void
write_name (const char *name)
{
  if (strchr ("=+-@\"' ", name[0]))
    sink_text (&app_output, "./");
  sink_text (&app_output, quote (name).text);
}

static void
write_row (const struct program *program)
{
  const struct solution *solution = program->solution;
  const struct score *score = &program->score;
  const bool has_run = program->state == PROGRAM_READY;
  write_name (solution->name);
  sink_printf (&app_output, "\t%s\t%zu\t%zu\t%.2f\t%ld\t",
               score_verdict (program), score->passed,
               solution->rules->test_count,
               has_run ? (double)program->most_milliseconds / 1000 : 0,
               has_run ? judge_mib (program->most_kib) : 0);
  if (has_run && score->failed)
    write_name (score->failed->name);
  else
    sink_char (&app_output, '-');
  sink_char (&app_output, '\t');
  write_name (program->main ? program->main->path
                            : file_base_name (solution->name));
  sink_char (&app_output, '\n');
  app_flush ();
}

static void
explain_failure (struct sink *report, struct program *program)
{
  static struct finding finding;
  const struct score *score = &program->score;
  finding = (struct finding){ .input = finding.input };
  finding_add (&finding, program, (struct budget){ 0 }, score->failed,
               &score->failure);
  finding_examine (&finding, program, 0);
  sink_printf (report, _ ("First failed test: %s\n\n"),
               quote (score->failed->name).text);
  report_failure (report, program, &finding);
  sink_text (report, _ ("\nThe failing input:\n"));
  test_write (&(struct test){ .cases = batch_cases (&finding.input),
                              .text = finding.text },
              report);
}

static void
write_report (struct sink *report, struct program *program)
{
  choice_message_write (choice_message_files (program), report);
  const struct short_string score
      = short_printf (_ ("Tests passed: %zu of %zu\n"), program->score.passed,
                      program->solution->rules->test_count);
  if (program->state != PROGRAM_READY)
    report_build (report, program);
  else if (!program->score.failed)
    report_pass (report, program, score.text);
  else
    {
      sink_text (report, score.text);
      explain_failure (report, program);
    }
}

static enum status
mark_program (struct program *program, struct sink *report)
{
  const struct solution *solution = program->solution;
  const bool has_passed = program->score.passed == solution->rules->test_count;
  write_row (program);
  choice_message_tell (choice_message_alone (program, &program->score.failure),
                       report);
  if (program->mib == 0 && judge_mib (program->most_kib) > STATEMENT_MIB)
    message (_ ("%s: warning: this program used more than %d MiB; to judge "
                "that, use --memory-limit"),
             quote (solution->name).text, STATEMENT_MIB);
  if (report)
    write_report (report, program);
  return has_passed ? STATUS_SUCCESS : STATUS_INVALID;
}

enum status
mark_solution (char *name, const struct run_rules *rules, struct sink *report)
{
  struct solution solution = { .rules = rules, .is_for_mark = true };
  struct choice choice;
  solution_open (&solution, (char *[]){ name, NULL }, &choice);
  enum status status = STATUS_TROUBLE;
  if (choice.result == CHOICE_MADE)
    status = mark_program (choice.best, report);
  else if (choice.result != CHOICE_TROUBLE)
    mark_refuse (name, rules, choice_message_doubt (&solution, &choice),
                 report);
  solution_close (&solution, &choice);
  return status;
}

enum status
mark_refuse (const char *name, const struct run_rules *rules, char *message,
             struct sink *report)
{
  write_name (name);
  sink_printf (&app_output, "\t??\t-\t%zu\t0.00\t0\t-\t-\n",
               rules->test_count);
  choice_message_tell (message, report);
  return STATUS_TROUBLE;
}
