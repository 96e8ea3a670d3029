#include <config.h>

#include "support/message.h"

#include <stdarg.h>
#include <string.h>
#include <unistd.h>

#include "support/i18n.h"
#include "support/quote.h"
#include "support/system.h"

enum
{
  WARNINGS_SHOWN_OF_A_KIND = 10,
  LONGEST_MESSAGE = 4096
};

static const char *program_name;
static bool (*flush_output) (void);
static unsigned warnings_shown[WARNING_KINDS];
static uintmax_t warnings_hidden;

void
message_start (const char *program, bool (*flush) (void))
{
  program_name = program;
  flush_output = flush;
}

/* One write a line, so that the lines of parallel runs do not mingle.  */
static void
write_line (FILE *stream, const char *text)
{
  char line[2 * LONGEST_MESSAGE];
  snprintf (line, sizeof line, "%s: %s\n", program_name, text);
  flush_output ();
  if (stream == stderr)
    system_write (STDERR_FILENO, line, strlen (line));
  else
    fputs (line, stream);
}

void
message (const char *format, ...)
{
  char text[LONGEST_MESSAGE];
  va_list arguments;
  va_start (arguments, format);
  vsnprintf (text, sizeof text, format, arguments);
  va_end (arguments);
  write_line (stderr, text);
}

void
message_whole (const char *text)
{
  flush_output ();
  fprintf (stderr, "%s: %s\n", program_name, text);
}

void
message_file_error (const char *file, int error)
{
  message ("%s: %s", quote (file).text, strerror (error));
}

static void
write_remark (FILE *stream, const char *file, struct place place,
              const char *label, const char *text)
{
  char line[LONGEST_MESSAGE];
  if (place.line == 0)
    snprintf (line, sizeof line, "%s: %s%s", quote (file).text, label, text);
  else
    snprintf (line, sizeof line, "%s:%ju:%ju: %s%s", quote (file).text,
              place.line, place.column, label, text);
  write_line (stream, line);
}

void
message_fault (FILE *stream, const char *file, const struct fault *fault)
{
  /* TRANSLATORS: Stands before a sentence that explains an error.  */
  const char *label = _ ("note: ");
  write_remark (stream, file, fault->error.place, "", fault->error.text);
  if (fault->note.place.line != 0 && fault->note.text[0])
    write_remark (stream, file, fault->note.place, label, fault->note.text);
  if (fault->doubts_answers)
    write_remark (stream, file, fault->note.place, label,
                  _ ("the answers already written for the input from here on "
                     "may be wrong"));
}

void
message_warning (const char *file, enum warning_kind kind,
                 const struct remark *warning)
{
  if (warnings_shown[kind] == WARNINGS_SHOWN_OF_A_KIND)
    {
      warnings_hidden++;
      return;
    }
  warnings_shown[kind]++;
  /* TRANSLATORS: Stands before a sentence about doubtful input.  */
  write_remark (stderr, file, warning->place, _ ("warning: "), warning->text);
}

void
message_finish (void)
{
  /* ngettext takes an unsigned long; this keeps the plural form.  */
  unsigned long count = (unsigned long)(warnings_hidden < 1000
                                            ? warnings_hidden
                                            : warnings_hidden % 1000 + 1000);
  if (count > 0)
    message (ngettext ("%ju more warning was not shown",
                       "%ju more warnings were not shown", count),
             warnings_hidden);
}
