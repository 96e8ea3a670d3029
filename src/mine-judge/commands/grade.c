#include <config.h>

#include "mine-judge/commands/commands.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mine-judge/commands/mark.h"
#include "mine-judge/commands/test-folder.h"
#include "mine-judge/generate/suite.h"
#include "mine-judge/process/signals.h"
#include "mine-judge/sandbox/sandbox.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "mine-judge/util/progress.h"
#include "mine-judge/util/words.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

struct grading
{
  const struct judge_options *options;
  const struct test *tests;
  size_t count;
};

/* The file in FOLDER for the report on SOLUTION.  */
static struct short_string
report_name (const char *folder, const char *solution)
{
  struct short_string name = short_printf (
      "%s/%s.txt", folder, file_without_slashes (solution).text);
  for (char *slash = name.text + strlen (folder) + 1;
       (slash = strchr (slash, '/')) != NULL;)
    *slash = '_';
  return name;
}

/* Make the folder, unless two reports would share a name.  False after a
   message.  */
static bool
prepare_reports (const char *folder, char *const *solutions)
{
  struct vector names = { 0 };
  for (; *solutions; solutions++)
    words_add (&names, report_name (folder, *solutions).text);
  words_sort (&names);
  size_t same = 1;
  while (same < names.count
         && strcmp (words_at (&names, same - 1), words_at (&names, same)) != 0)
    same++;
  bool are_distinct = same >= names.count;
  if (!are_distinct)
    message (_ ("two solutions would share the report '%s'"),
             quote (words_at (&names, same)).text);
  for (size_t i = 0; are_distinct && i < names.count; i++)
    if (*file_base_name (words_at (&names, i)) == '.')
      {
        message (_ ("reports such as '%s' start with a dot, as their operands "
                    "do; 'ls -A' shows them"),
                 quote (words_at (&names, i)).text);
        break;
      }
  words_free (&names);
  return are_distinct && file_make_folder (folder);
}

static bool
is_link (const char *name)
{
  struct stat status;
  return lstat (file_without_slashes (name).text, &status) == 0
         && S_ISLNK (status.st_mode);
}

/* The words of the command "grade" for the judge in a sandbox.  */
static struct vector
inner_arguments (const struct judge_options *options, const char *name,
                 bool wants_report)
{
  struct vector words = { 0 };
  words_add (&words, "grade");
  words_add_all (&words, options->rule_words.items);
  if (options->language)
    words_take (&words, string_printf ("--language=%s", options->language));
  if (options->tests)
    words_add (&words, "--tests=" SANDBOX_TESTS);
  if (wants_report)
    words_add (&words, "--reports=-");
  words_add (&words, "--");
  words_add (&words, name);
  return words;
}

/* As mark_solution.  The judge inside writes the row, and then the report.  */
static struct mark
mark_in_sandbox (const struct grading *grading, const char *name,
                 struct sink *report)
{
  struct vector arguments
      = inner_arguments (grading->options, name, report != NULL);
  const struct child *inner
      = sandbox_run (arguments.items, name, grading->tests,
                     grading->options->tests ? grading->count : 0);
  words_free (&arguments);
  if (!inner)
    return MARK_NONE;

  const bool has_status
      = inner->end == CHILD_EXITED && inner->code <= STATUS_TROUBLE;
  struct slice output = slice_of (&inner->output);
  const struct slice row = slice_take_line (&output);
  if (slice_size (row) == 0)
    {
      if (!has_status || inner->code != STATUS_TROUBLE)
        message (_ ("%s: no verdict, because its sandbox failed"),
                 quote (name).text);
      return MARK_NONE;
    }
  sink_printf (&app_output, "%.*s\n", (int)slice_size (row), row.start);
  if (report)
    sink_long_bytes (report, output.start, slice_size (output));
  return (struct mark){ has_status ? (enum status)inner->code : STATUS_TROUBLE,
                        true };
}

static struct mark
mark (const struct grading *grading, char *name, struct sink *report)
{
  const struct judge_options *options = grading->options;
  /* If the shell has listed the files of each folder, a link is a
     student's.  */
  if (options->sandbox == SANDBOX_WANTED && is_link (name))
    return mark_refuse (
        name, grading->count,
        string_printf (_ ("%s: no mark, because no symbolic link is followed "
                          "into the sandbox; give the file or folder itself"),
                       quote (name).text),
        report);
  if (access (name, F_OK) != 0)
    {
      message_file_error (name, errno);
      return MARK_NONE;
    }
  progress_show (quote (name).text, 0, 0);
  return options->sandbox == SANDBOX_WANTED
             ? mark_in_sandbox (grading, name, report)
             : mark_solution (name, grading->tests, grading->count,
                              &options->rules, report);
}

/* A solution whose report cannot be written still gets its row.  One without a
   row gets no report, and does not keep an old one.  But Ctrl-C changes no
   report, so the new one gets its name only when it is whole.  */
static enum status
mark_with_report (const struct grading *grading, char *name)
{
  static struct sink report;
  const struct short_string file
      = report_name (grading->options->reports, name);
  const struct short_string draft = short_printf ("%s.new", file.text);
  signals_hold ();
  unlink (draft.text);
  sink_start (&report, open (draft.text,
                             O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  struct mark result = mark (grading, name, report.error ? NULL : &report);
  int error = sink_close (&report) ? 0 : report.error;
  if (!signals_interrupted () && (error || !result.has_row))
    unlink (file.text);
  else if (!signals_interrupted () && rename (draft.text, file.text) != 0)
    error = errno;
  if (error)
    message_file_error (file.text, error);
  unlink (draft.text);
  signals_release ();
  return error ? STATUS_TROUBLE : result.status;
}

int
command_grade (const struct judge_options *options)
{
  bool is_inside = options->sandbox == SANDBOX_INSIDE;
  struct grading grading = { options, NULL, 0 };
  /* The table and the reports are read elsewhere, so they must not depend on
     our locale.  */
  quote_assume_utf8 ();
  if (options->tests)
    grading.count
        = test_folder_read (options->tests, !is_inside, &grading.tests);
  else
    grading = (struct grading){ options, suite_get ()->tests,
                                suite_get ()->test_count };
  if (grading.count == 0)
    return STATUS_TROUBLE;
  if (is_inside)
    {
      sandbox_protect_self ();
      return (int)mark (&grading, options->operands[0],
                        options->reports ? &app_output : NULL)
          .status;
    }
  if ((options->sandbox == SANDBOX_WANTED && !sandbox_check ())
      || (options->reports
          && !prepare_reports (options->reports, options->operands)))
    return STATUS_TROUBLE;

  enum status status = STATUS_SUCCESS;
  sink_text (&app_output, mark_header);
  for (char *const *name = options->operands; app_flush () && *name; name++)
    status = status_worse (status, options->reports
                                       ? mark_with_report (&grading, *name)
                                       : mark (&grading, *name, NULL).status);
  return (int)status;
}
