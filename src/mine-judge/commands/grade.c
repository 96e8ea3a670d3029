#include <config.h>

#include "mine-judge/commands/commands.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mine-judge/commands/mark.h"
#include "mine-judge/process/signals.h"
#include "mine-judge/sandbox/sandbox.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "mine-judge/util/progress.h"
#include "mine-judge/util/words.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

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
inner_arguments (const struct judge_options *options, const char *name)
{
  struct vector words = { 0 };
  words_add (&words, "grade");
  words_add_all (&words, options->rule_words.items);
  if (options->tests)
    words_add (&words, "--tests=" SANDBOX_TESTS);
  if (options->reports)
    words_add (&words, "--reports=-");
  const struct vector *digests = &options->rules.starter_digests;
  for (size_t i = 0; i < digests->count; i++)
    words_take (&words, string_printf ("--starter=%s", words_at (digests, i)));
  words_add (&words, "--");
  words_add (&words, name);
  return words;
}

/* As mark_solution.  The judge inside writes the row, and then the report.  */
static enum status
mark_in_sandbox (const struct judge_options *options, const char *name,
                 struct sink *report)
{
  struct vector arguments = inner_arguments (options, name);
  const struct child *inner = sandbox_run (
      arguments.items, name, &options->starters, options->rules.tests,
      options->tests ? options->rules.test_count : 0);
  words_free (&arguments);
  if (!inner)
    return STATUS_TROUBLE;

  const bool has_status
      = inner->end == CHILD_EXITED && inner->code <= STATUS_TROUBLE;
  struct slice output = slice_of (&inner->output);
  const struct slice row = slice_take_line (&output);
  if (slice_size (row) == 0)
    {
      if (!has_status || inner->code != STATUS_TROUBLE)
        message (_ ("%s: no verdict, because its sandbox failed"),
                 quote (name).text);
      return STATUS_TROUBLE;
    }
  sink_printf (&app_output, "%.*s\n", (int)slice_size (row), row.start);
  if (report)
    sink_long_bytes (report, output.start, slice_size (output));
  return has_status ? (enum status)inner->code : STATUS_TROUBLE;
}

static enum status
mark (const struct judge_options *options, char *name, struct sink *report)
{
  /* If the shell has listed the files of each folder, a link is a
     student's.  */
  if (options->sandbox == SANDBOX_WANTED && is_link (name))
    return mark_refuse (
        name, &options->rules,
        string_printf (_ ("%s: no mark, because no symbolic link is followed "
                          "into the sandbox; give the file or folder itself"),
                       quote (name).text),
        report);
  if (access (name, F_OK) != 0)
    {
      message_file_error (name, errno);
      return STATUS_TROUBLE;
    }
  progress_show (quote (name).text, 0, 0);
  return options->sandbox == SANDBOX_WANTED
             ? mark_in_sandbox (options, name, report)
             : mark_solution (name, &options->rules, report);
}

/* A solution whose report cannot be written still gets its row.  One without a
   row gets no report, and does not keep an old one.  But Ctrl-C changes no
   report, so the new one gets its name only when it is whole.  */
static enum status
mark_with_report (const struct judge_options *options, char *name)
{
  static struct sink report;
  const struct short_string file = report_name (options->reports, name);
  const struct short_string draft = short_printf ("%s.new", file.text);
  signals_hold ();
  unlink (draft.text);
  sink_start (&report, open (draft.text,
                             O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  const enum status status = mark (options, name, &report);
  const bool has_report
      = sink_flush (&report) && lseek (report.fd, 0, SEEK_CUR) > 0;
  int error = sink_close (&report) ? 0 : report.error;
  if (!signals_interrupted () && (error || !has_report))
    unlink (file.text);
  else if (!signals_interrupted () && rename (draft.text, file.text) != 0)
    error = errno;
  if (error)
    message_file_error (file.text, error);
  unlink (draft.text);
  signals_release ();
  return error ? STATUS_TROUBLE : status;
}

int
command_grade (const struct judge_options *options)
{
  /* The table and the reports are read elsewhere, so they must not depend on
     our locale.  */
  quote_assume_utf8 ();
  if (options->sandbox == SANDBOX_INSIDE)
    {
      sandbox_protect_self ();
      return (int)mark (options, options->operands[0],
                        options->reports ? &app_output : NULL);
    }
  if ((options->sandbox == SANDBOX_WANTED && !sandbox_check ())
      || (options->reports
          && !prepare_reports (options->reports, options->operands)))
    return STATUS_TROUBLE;

  enum status status = STATUS_SUCCESS;
  sink_text (&app_output, mark_header);
  for (char *const *name = options->operands; app_flush () && *name; name++)
    status = status_worse (status, options->reports
                                       ? mark_with_report (options, *name)
                                       : mark (options, *name, NULL));
  return (int)status;
}
