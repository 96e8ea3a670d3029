#include <config.h>

#include "mine-judge/grade.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "mine-judge/progress.h"
#include "mine-judge/solution/trial.h"
#include "mine-judge/test-folder.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

/* Scripts and spreadsheets read the table, so it is never translated.  */
static const char header[]
    = "solution\tverdict\tpassed\ttests\tseconds\tmib\tfailed\n";
static const char *const verdict_names[]
    = { [FAILURE_NONE] = "AC",    [FAILURE_WRONG] = "WA",
        [FAILURE_LAYOUT] = "PE",  [FAILURE_SIGNAL] = "RE",
        [FAILURE_STATUS] = "RE",  [FAILURE_TIME_OUT] = "TLE",
        [FAILURE_MEMORY] = "MLE", [FAILURE_UNDEFINED] = "RE",
        [FAILURE_STACK] = "RE" };

struct mark
{
  bool is_judged;
  /* Of the first test that failed, whose name is FAILED.  */
  enum failure_kind verdict;
  const char *failed;
  size_t passed;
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
write_row (const struct trial *trial, const struct mark *mark, size_t tests)
{
  write_name (trial->name);
  sink_printf (&program_output, "\t%s\t%zu\t%zu\t%.2f\t%ld\t",
               mark->is_judged ? verdict_names[mark->verdict] : "CE",
               mark->passed, tests,
               mark->is_judged ? (double)trial->most_milliseconds / 1000 : 0,
               mark->is_judged ? trial_mib (trial->most_kib) : 0);
  if (mark->failed)
    write_name (mark->failed);
  else
    sink_char (&program_output, '-');
  sink_char (&program_output, '\n');
  program_flush ();
}

static struct mark
run_tests (struct trial *trial, const char *file, const struct test *tests,
           size_t count)
{
  struct mark mark = { .is_judged = true };
  for (size_t i = 0; i < count; i++)
    {
      struct failure failure;
      progress_show (quote (file).text, i + 1, count);
      trial_judge (trial, &tests[i], &failure);
      if (trial_is_over (trial))
        return (struct mark){ .is_judged = false };
      mark.passed += failure.kind == FAILURE_NONE;
      if (mark.verdict == FAILURE_NONE && failure.kind != FAILURE_NONE)
        {
          trial_diagnose (trial, &tests[i], &failure);
          mark.verdict = failure.kind;
          mark.failed = tests[i].name;
        }
    }
  return mark;
}

static enum status
grade_file (char *file, const struct test *tests, size_t count,
            const struct run_rules *rules)
{
  static struct trial trial;
  if (access (file, F_OK) != 0)
    {
      message_file_error (file, errno);
      return STATUS_TROUBLE;
    }

  progress_show (quote (file).text, 0, count);
  trial_start (&trial, (char *[]){ file, NULL }, true, rules);
  struct mark mark = trial.state == TRIAL_READY
                         ? run_tests (&trial, file, tests, count)
                         : (struct mark){ .is_judged = false };
  bool has_memory_limit = trial.mib > 0;
  progress_clear ();
  trial_finish (&trial);
  if (trial.state == TRIAL_TROUBLE)
    return STATUS_TROUBLE;
  char *description = trial.state == TRIAL_NOT_BUILT
                          ? sources_describe (&trial.solution.sources, file)
                          : NULL;
  if (description)
    message ("%s", description);
  free (description);
  if (!has_memory_limit && trial_mib (trial.most_kib) > STATEMENT_MIB)
    message (_ ("%s: warning: this program used more than %d MiB; to judge "
                "that, use "
                "--memory-limit"),
             quote (file).text, STATEMENT_MIB);
  write_row (&trial, &mark, count);
  return mark.passed == count ? STATUS_SUCCESS : STATUS_INVALID;
}

enum status
grade_run (char *const *files, const char *folder,
           const struct run_rules *rules)
{
  const struct test *tests = folder ? NULL : suite_get ()->tests;
  size_t count
      = folder ? test_folder_read (folder, &tests) : suite_get ()->test_count;
  if (count == 0)
    return STATUS_TROUBLE;

  enum status status = STATUS_SUCCESS;
  sink_text (&program_output, header);
  for (; program_flush () && *files; files++)
    status = status_worse (status, grade_file (*files, tests, count, rules));
  return status;
}
