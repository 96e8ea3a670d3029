/* The commands validate and check, with the operands, the reports and the exit
   statuses of each protocol.  */

#include <config.h>

#include "mine-judge/commands/commands.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>

#include "input/reader.h"
#include "mine-judge/check/check.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "support/i18n.h"
#include "support/message.h"

/* After the verdicts: the input is invalid; and the judge is at fault.  */
enum
{
  RESULT_INVALID = VERDICT_WRONG + 1,
  RESULT_TROUBLE,
  RESULTS
};

static const int statuses[][RESULTS] = {
  [PROTOCOL_PLAIN] = { 0, 1, 1, 1, 2 },
  [PROTOCOL_TESTLIB] = { 0, 2, 1, 3, 3 },
  [PROTOCOL_KATTIS] = { 42, 43, 43, 43, 2 },
};

/* Judge systems read these, so they are never translated.  */
static const struct
{
  const char *words, *outcome;
} testlib_results[RESULTS] = {
  { "ok", "accepted" },
  { "wrong output format", "presentation-error" },
  { "wrong answer", "wrong-answer" },
  { "FAIL", "fail" },
  { "FAIL", "fail" },
};

/* What a command has found, before a protocol passes it on.  */
struct ruling
{
  int result;
  /* Whole lines.  */
  struct string_stream text;
};

int
protocol_trouble (enum protocol protocol)
{
  return statuses[protocol][RESULT_TROUBLE];
}

void
protocol_set_memory_exit (enum protocol protocol)
{
  memory_set_exit (protocol_trouble (protocol),
                   protocol == PROTOCOL_TESTLIB
                       ? testlib_results[RESULT_TROUBLE].words
                       : NULL);
}

static void
rule_on_fault (struct ruling *ruling, const char *file,
               const struct fault *fault, int result)
{
  result = fault->trouble ? RESULT_TROUBLE : result;
  ruling->result = result > ruling->result ? result : ruling->result;
  message_fault (ruling->text.file, file, fault);
}

static void
rule_on_error (struct ruling *ruling, const char *file, int error, int result)
{
  struct fault fault;
  fault_set (&fault, (struct place){ 0, 0 }, "%s", strerror (error));
  rule_on_fault (ruling, file, &fault, result);
}

/* Read the file NAME, and let COUNT CHECKERS compare its answers.  Return
   whether it is valid; if not, the result is INVALID.  Unless KEPT is null, it
   gets the bytes of the file.  */
static bool
read_input (struct ruling *ruling, const char *name, struct vector *kept,
            const struct reader_options *options, struct checker checkers[],
            size_t count, int invalid)
{
  static struct testcase testcase;
  static struct game game;
  int fd = kept ? STDIN_FILENO : app_open (name);
  struct reader *reader = NULL;
  if (kept && (errno = file_read (name, kept)) == 0)
    reader = reader_open_memory (kept->items, kept->count, SIZE_MAX, options);
  else if (!kept && fd >= 0)
    reader = reader_open (fd, options);
  if (!reader)
    {
      rule_on_error (ruling, name, errno, RESULT_TROUBLE);
      return false;
    }

  struct fault fault;
  enum read_result result;
  while ((result = reader_next (reader, &testcase, &fault)) == READ_CASE
         && (count == 0 || game_play (&game, &testcase)
             || fault_set_trouble (&fault, reader_place (reader), ENOMEM)))
    for (size_t i = 0; i < count; i++)
      checker_add (&checkers[i], &game);
  reader_close (reader);
  app_close (fd);
  fault.doubts_answers = false;
  if (result != READ_END)
    rule_on_fault (ruling, name, &fault, invalid);
  return result == READ_END;
}

/* Write the text of RULING on standard error, after testlib's words if those
   are due.  */
static void
write_to_stderr (const struct ruling *ruling, enum protocol protocol)
{
  if (protocol == PROTOCOL_TESTLIB && ruling->text.size > 0)
    fprintf (stderr, "%s ", testlib_results[ruling->result].words);
  fputs (ruling->text.string, stderr);
}

/* Write HEADER and TEXT into the log NAME of a testlib validator, unless that
   is null.  */
static void
write_log (struct ruling *ruling, const char *name, const char *header,
           struct slice text)
{
  static struct sink log;
  if (!name)
    return;
  sink_start (&log, strcmp (name, "stdout") == 0   ? dup (STDOUT_FILENO)
                    : strcmp (name, "stderr") == 0 ? dup (STDERR_FILENO)
                                                   : creat (name, 0666));
  sink_text (&log, header);
  sink_long_bytes (&log, text.start, slice_size (text));
  if (!sink_close (&log))
    rule_on_error (ruling, name, log.error, RESULT_TROUBLE);
}

int
command_validate (const struct judge_options *options)
{
  static struct vector input;
  struct ruling ruling = { .result = VERDICT_ACCEPTED };
  string_open (&ruling.text);
  for (size_t i = 0; i < options->operand_count || i == 0; i++)
    read_input (&ruling, options->operand_count ? options->operands[i] : "-",
                options->markup ? &input : NULL,
                &(struct reader_options){ .strict = true }, NULL, 0,
                RESULT_INVALID);

  /* The one log lists the bounds that a test reaches, and the other is the
     input with marks between its cases.  We give neither bounds nor marks.  */
  write_log (&ruling, options->overview_log, "", slice_of_string (""));
  if (ruling.result == VERDICT_ACCEPTED)
    write_log (&ruling, options->markup, "MU\xf3\x01", slice_of (&input));
  string_close (&ruling.text);
  write_to_stderr (&ruling, options->protocol);
  free (ruling.text.string);
  return statuses[options->protocol][ruling.result];
}

enum
{
  OUTPUT,
  ANSWER,
  FILES
};

/* Open the files NAMES, of which the answer may be null, for CHECKERS.  */
static bool
open_outputs (struct ruling *ruling, const struct judge_options *options,
              const char *const names[FILES], struct checker checkers[FILES])
{
  size_t standard_inputs = strcmp (options->operands[0], "-") == 0;
  for (size_t i = 0; i < FILES && names[i]; i++)
    standard_inputs += strcmp (names[i], "-") == 0;
  if (standard_inputs > 1)
    {
      ruling->result = RESULT_TROUBLE;
      fputs (_ ("Only one of the files can be standard input.\n"),
             ruling->text.file);
      return false;
    }

  for (size_t i = 0; i < FILES && names[i]; i++)
    {
      FILE *file = strcmp (names[i], "-") == 0 ? stdin : fopen (names[i], "r");
      if (!file)
        {
          /* For testlib, it is the contestant who left no output.  */
          bool is_format_error = options->protocol == PROTOCOL_TESTLIB
                                 && i == OUTPUT && errno == ENOENT;
          rule_on_error (ruling, names[i], errno,
                         is_format_error ? VERDICT_LAYOUT : RESULT_TROUBLE);
          return false;
        }
      checker_start (&checkers[i], file, NULL, 0,
                     options->rules.lenient || i == ANSWER);
    }
  return true;
}

static void
judge_files (struct ruling *ruling, const struct judge_options *options,
             const char *const names[FILES])
{
  static struct checker checkers[FILES];
  const char *input = options->operands[0];
  bool is_testlib = options->protocol == PROTOCOL_TESTLIB;
  size_t count = names[ANSWER] ? 2 : 1;
  /* For testlib, nothing may come before the verdict.  */
  struct reader_options reading
      = { .warner
          = { .take = is_testlib ? NULL : message_warning, .file = input } };
  if (!open_outputs (ruling, options, names, checkers)
      || !read_input (ruling, input, NULL, &reading, checkers, count,
                      RESULT_TROUBLE))
    return;
  for (size_t i = 0; i < count; i++)
    {
      checker_finish (&checkers[i]);
      if (checkers[i].error)
        rule_on_error (ruling, names[i], checkers[i].error, RESULT_TROUBLE);
    }
  if (ruling->result == RESULT_TROUBLE)
    return;

  const struct judgement *judgement = &checkers[OUTPUT].judgement;
  const struct judgement *answer = &checkers[ANSWER].judgement;
  bool answer_is_empty
      = answer->site == SITE_NO_ANSWER && answer->case_number == 1;
  ruling->result = (int)judgement->verdict;
  if (answer->verdict == VERDICT_WRONG && !answer_is_empty)
    {
      ruling->result = RESULT_TROUBLE;
      judgement = answer;
      fputs (_ ("No verdict: the answer file, checked as an output, is itself "
                "wrong.\n"),
             ruling->text.file);
    }
  else if (!is_testlib || judgement->verdict == VERDICT_ACCEPTED)
    fputs (check_verdict_line (judgement->verdict), ruling->text.file);
  fputs (judgement->reason, ruling->text.file);
}

/* Write TEXT as the content of an XML element, in ASCII.  */
static void
write_xml_text (FILE *file, const char *text)
{
  mbstate_t state = { 0 };
  wchar_t character;
  for (size_t length, left = strlen (text);
       left > 0 && (length = mbrtowc (&character, text, left, &state)) <= left;
       text += length, left -= length)
    if (character > '~' || strchr ("<>&", (int)character))
      fprintf (file, "&#%lu;", (unsigned long)character);
    else
      fputc ((int)character, file);
}

/* Write RULING into the file NAME.  Return 0 or an errno.  */
static int
write_report (const struct ruling *ruling, const char *name,
              const struct judge_options *options)
{
  FILE *file = fopen (name, "w");
  if (!file)
    return errno;
  if (options->xml_report)
    {
      fprintf (
          file,
          "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome=\"%s\">",
          testlib_results[ruling->result].outcome);
      write_xml_text (file, ruling->text.string);
      fputs ("</result>\n", file);
    }
  else if (options->protocol == PROTOCOL_TESTLIB)
    fprintf (file, "%s %s", testlib_results[ruling->result].words,
             ruling->text.string);
  else
    fputs (ruling->text.string, file);
  bool failed = ferror (file);
  return fclose (file) != 0 || failed ? errno : 0;
}

int
command_check (const struct judge_options *options)
{
  enum protocol protocol = options->protocol;
  char *const *operands = options->operands;
  bool is_kattis = protocol == PROTOCOL_KATTIS;
  const char *const names[FILES]
      = { [OUTPUT] = is_kattis ? "-" : operands[1],
          [ANSWER] = is_kattis ? operands[1] : operands[2] };
  struct ruling ruling = { .result = VERDICT_ACCEPTED };
  string_open (&ruling.text);
  judge_files (&ruling, options, names);
  string_close (&ruling.text);

  char *report = NULL;
  if (is_kattis && ruling.result != RESULT_TROUBLE)
    report = string_printf ("%s/judgemessage.txt", operands[2]);
  else if (protocol == PROTOCOL_TESTLIB && operands[3])
    report = string_printf ("%s", operands[3]);
  int error = report ? write_report (&ruling, report, options) : 0;
  if (error)
    {
      free (ruling.text.string);
      string_open (&ruling.text);
      rule_on_error (&ruling, report, error, RESULT_TROUBLE);
      string_close (&ruling.text);
    }

  if (protocol == PROTOCOL_TESTLIB || ruling.result == RESULT_TROUBLE)
    write_to_stderr (&ruling, protocol);
  else if (!is_kattis)
    sink_text (&app_output, ruling.text.string);
  free (report);
  free (ruling.text.string);
  return statuses[protocol][ruling.result];
}
