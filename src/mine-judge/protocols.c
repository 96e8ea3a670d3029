#include <config.h>

#include "mine-judge/protocols.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "mine-judge/check/check.h"
#include "support/i18n.h"
#include "support/message.h"

static const struct statuses
{
  int by_verdict[VERDICT_WRONG + 1];
  int invalid_input, trouble;
} statuses[] = {
  [PROTOCOL_PLAIN] = { { 0, 1, 1 }, 1, 2 },
  [PROTOCOL_TESTLIB] = { { 0, 2, 1 }, 3, 3 },
  [PROTOCOL_KATTIS] = { { 42, 43, 43 }, 43, 2 },
};

/* Judge systems read these, so they are never translated.  */
static const char *const testlib_words[]
    = { [VERDICT_ACCEPTED] = "ok ",
        [VERDICT_LAYOUT] = "wrong output format ",
        [VERDICT_WRONG] = "wrong answer " };

enum
{
  OUTPUT,
  ANSWER
};

/* Their buffers are large, and their memory serves until the end.  */
static struct source input;
static struct reader reader;
static struct game game;
static struct checker checkers[ANSWER + 1];
static struct sink report;

int
protocol_trouble (enum protocol protocol)
{
  return statuses[protocol].trouble;
}

static bool
open_source (struct source *source, const char *name)
{
  int error = source_open (source, name, NULL);
  if (error)
    message_file_error (name, error);
  return !error;
}

int
protocol_validate (const struct judge_options *options)
{
  const struct statuses *status = &statuses[options->protocol];
  const char *name = options->operand_count > 0 ? options->operands[0] : "-";
  if (!open_source (&input, name))
    return status->trouble;

  enum read_result result;
  reader_start (&reader, &input, &(struct reader_options){ .strict = true });
  while ((result = reader_next (&reader)) == READ_CASE)
    continue;
  if (result == READ_END)
    return status->by_verdict[VERDICT_ACCEPTED];
  message_fault (name, &reader.reading.fault, false);
  return reader.reading.fault.trouble ? status->trouble
                                      : status->invalid_input;
}

/* Judge the files NAMES, of which the answer may be null, by the file
   INPUT_NAME.  False after a message.  */
static bool
judge_files (const char *input_name, const char *const names[],
             enum protocol protocol)
{
  size_t count = names[ANSWER] ? 2 : 1;
  size_t standard_inputs = strcmp (input_name, "-") == 0;
  if (!open_source (&input, input_name))
    return false;
  for (size_t i = 0; i < count; i++)
    {
      standard_inputs += strcmp (names[i], "-") == 0;
      if (!open_source (&checkers[i].source, names[i]))
        return false;
    }
  if (standard_inputs > 1)
    {
      message (_ ("only one of the files can be standard input"));
      return false;
    }

  /* For testlib, nothing may come before the verdict.  */
  struct reader_options reading
      = { .warn = protocol == PROTOCOL_TESTLIB ? NULL : program_warn,
          .context = input_name };
  reader_start (&reader, &input, &reading);
  if (!check_outputs (&reader, &game, checkers, count))
    {
      message_fault (input_name, &reader.reading.fault, false);
      return false;
    }
  for (size_t i = 0; i < count; i++)
    if (checkers[i].source.error)
      {
        message_file_error (names[i], checkers[i].source.error);
        return false;
      }
  return true;
}

/* Write LEAD, HEADLINE and the reason of CHECKER.  */
static void
write_verdict (struct sink *sink, const char *lead, const char *headline,
               const struct checker *checker)
{
  sink_text (sink, lead);
  sink_text (sink, headline);
  sink_bytes (sink, checker->report.buffer, checker->report.used);
}

static void
tell_verdict (const char *lead, const char *headline,
              const struct checker *checker)
{
  sink_start (&report, STDERR_FILENO);
  write_verdict (&report, lead, headline, checker);
  sink_flush (&report);
}

/* The same into the file NAME.  False after a message.  */
static bool
save_verdict (const char *name, const char *lead, const char *headline,
              const struct checker *checker)
{
  int fd = open (name, O_WRONLY | O_CREAT | O_TRUNC, 0666);
  if (fd < 0)
    {
      message_file_error (name, errno);
      return false;
    }
  sink_start (&report, fd);
  write_verdict (&report, lead, headline, checker);
  if (!sink_close (&report))
    message_file_error (name, report.error);
  return !report.error;
}

static bool
save_feedback (const char *folder, const char *headline,
               const struct checker *checker)
{
  char name[4096];
  if (snprintf (name, sizeof name, "%s/judgemessage.txt", folder)
      < (int)sizeof name)
    return save_verdict (name, "", headline, checker);
  message_file_error (folder, ENAMETOOLONG);
  return false;
}

int
protocol_check (const struct judge_options *options)
{
  enum protocol protocol = options->protocol;
  char *const *operands = options->operands;
  bool is_kattis = protocol == PROTOCOL_KATTIS;
  const char *const names[]
      = { [OUTPUT] = is_kattis ? "-" : operands[1],
          [ANSWER] = is_kattis ? operands[1] : operands[2] };
  if (!judge_files (operands[0], names, protocol))
    return protocol_trouble (protocol);

  bool answer_is_wrong
      = names[ANSWER] && checkers[ANSWER].verdict != VERDICT_ACCEPTED;
  const struct checker *checker = &checkers[answer_is_wrong ? ANSWER : OUTPUT];
  const char *headline = answer_is_wrong
                             ? _ ("No verdict: the answer file, checked as an "
                                  "output, is itself wrong.\n")
                             : check_verdict_line (checker->verdict);

  bool delivered = true;
  if (protocol == PROTOCOL_TESTLIB)
    {
      const char *lead
          = answer_is_wrong ? "FAIL " : testlib_words[checker->verdict];
      if (!answer_is_wrong && checker->verdict != VERDICT_ACCEPTED)
        headline = "";
      delivered = !operands[3]
                  || save_verdict (operands[3], lead, headline, checker);
      if (delivered)
        tell_verdict (lead, headline, checker);
    }
  else if (answer_is_wrong)
    tell_verdict ("", headline, checker);
  else if (is_kattis)
    delivered = save_feedback (operands[2], headline, checker);
  else
    write_verdict (&program_output, "", headline, checker);
  return delivered && !answer_is_wrong
             ? statuses[protocol].by_verdict[checker->verdict]
             : protocol_trouble (protocol);
}
