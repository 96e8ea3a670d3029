/* mine-reveal: print what a touch uncovers on Minesweeper boards.  */

#include <config.h>

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mine-reveal/options.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"
#include "support/system.h"

struct run
{
  struct reveal_options options;
  struct game game;
  struct fault fault;

  /* Over all files.  */
  uintmax_t cases_read, cases_chosen, cases_written;
  /* An error has ended the whole run, and not only its file.  */
  bool done;

  /* A format for a single case can write it only once no second has come.
     Until then it is HELD, and the reading goes on in the second test
     case.  */
  struct answer held;
  struct testcase testcases[2];
};

/* Give TESTCASE, at PLACE, the touches of --touch.  */
static bool
replace_touches (const struct vector *touches, struct testcase *testcase,
                 struct place place, struct fault *fault)
{
  const struct cell *cells = touches->items;
  const struct shape *shape = &testcase->board.shape;
  for (size_t i = 0; i < touches->count; i++)
    if (!shape_contains (shape, cells[i]))
      return fault_set (
          fault, place,
          _ ("the touch at row %ju, column %ju is off the %zux%zu board"),
          (uintmax_t)cells[i].row + 1, (uintmax_t)cells[i].column + 1,
          shape->rows, shape->columns);
  testcase->touches.count = 0;
  return VECTOR_APPEND (&testcase->touches, cells, touches->count)
         || fault_set_trouble (fault, place, ENOMEM);
}

/* Fail unless the format can show TESTCASE.  */
static bool
check_case (struct run *run, const struct testcase *testcase,
            struct place place)
{
  const struct format *format = run->options.format;
  if (format->single_case && run->cases_chosen > 1)
    {
      run->held.game = NULL;
      run->done = true;
      return fault_set (&run->fault, place,
                        _ ("this is a second case, but a picture shows only "
                           "one; choose it with --case"));
    }
  if (testcase->touches.count == 0 && !run->options.style.all
      && !format->takes_untouched)
    return fault_set (&run->fault, place,
                      _ ("this board has no touch; mark a cell with 'c', or "
                         "use --touch or --all"));
  const char *refusal = format->refusal ? format->refusal (testcase) : NULL;
  return !refusal || fault_set (&run->fault, place, "%s", refusal);
}

static bool
answer_case (struct run *run, struct testcase *testcase, const char *file,
             struct place place)
{
  const struct reveal_options *options = &run->options;
  run->cases_chosen++;
  if ((options->touches.count > 0
       && !replace_touches (&options->touches, testcase, place, &run->fault))
      || !check_case (run, testcase, place))
    return false;
  if (!game_play (&run->game, testcase))
    return fault_set_trouble (&run->fault, place, ENOMEM);

  struct answer answer
      = { run->cases_read, file, place.line, &run->game, &options->style };
  if (options->format->single_case)
    run->held = answer;
  else
    {
      options->format->write (&app_output, &answer);
      run->cases_written++;
    }
  return true;
}

/* Answer the cases of READER, which reads FILE, up to the first that
   fails.  */
static bool
answer_cases (struct run *run, struct reader *reader, const char *file)
{
  struct case_list *chosen = &run->options.cases;
  const bool all_chosen = chosen->highest == 0;
  while (!run->done && !app_output.error)
    {
      struct testcase *testcase = &run->testcases[run->held.game != NULL];
      enum read_result result = reader_next (reader, testcase, &run->fault);
      if (result != READ_CASE)
        return result == READ_END;
      run->cases_read++;
      if ((all_chosen || case_list_has (chosen, run->cases_read))
          && !answer_case (run, testcase, file, reader_place (reader)))
        return false;
    }
  return true;
}

/* Reading what we write would never end.  */
static bool
is_standard_output (int fd)
{
  struct stat input;
  struct stat output;
  return fstat (fd, &input) == 0 && S_ISREG (input.st_mode)
         && fstat (STDOUT_FILENO, &output) == 0
         && input.st_dev == output.st_dev && input.st_ino == output.st_ino;
}

/* For judge input from a terminal, where a title is likely "help" or
   "quit".  */
static void
warn_at_terminal (const char *file, enum warning_kind kind,
                  const struct remark *warning)
{
  static bool has_told;
  message_warning (file, kind, warning);
  if (kind == WARNING_TITLE && !has_told)
    message (_ ("to end the input, type '0 0' or press Ctrl-D"));
  has_told |= kind == WARNING_TITLE;
}

static enum status
answer_descriptor (struct run *run, int fd, const char *file)
{
  if (is_standard_output (fd))
    {
      message (_ ("%s: this input is also the output"), quote (file).text);
      return STATUS_TROUBLE;
    }
  system_enlarge_pipe (fd);
  struct reader_options options = run->options.reader;
  options.warner.file = file;
  if (options.format == INPUT_JUDGE && !options.ignore_zeros && isatty (fd))
    options.warner.take = warn_at_terminal;
  struct reader *reader = reader_open (fd, &options);
  if (!reader)
    {
      message_file_error (file, ENOMEM);
      return STATUS_TROUBLE;
    }

  uintmax_t written_before = run->cases_written;
  bool valid = answer_cases (run, reader, file);
  reader_close (reader);
  if (valid || app_output.error)
    return STATUS_SUCCESS;
  run->fault.doubts_answers &= run->cases_written > written_before;
  message_fault (stderr, file, &run->fault);
  return run->fault.trouble ? STATUS_TROUBLE : STATUS_INVALID;
}

static enum status
answer_file (struct run *run, const char *file)
{
  /* Opening a named pipe waits, as a read does.  */
  struct stat status;
  if (stat (file, &status) == 0 && S_ISFIFO (status.st_mode) && !app_flush ())
    return STATUS_TROUBLE;
  int fd = app_open (file);
  if (fd < 0)
    {
      message_file_error (file, errno);
      return STATUS_TROUBLE;
    }
  enum status result = answer_descriptor (run, fd, file);
  app_close (fd);
  return result;
}

static enum status
answer_files (struct run *run)
{
  const struct reveal_options *options = &run->options;
  const struct format *format = options->format;
  enum status status = STATUS_SUCCESS;
  system_enlarge_pipe (STDOUT_FILENO);
  for (const char *const *file = options->files;
       *file && !run->done && !app_output.error; file++)
    status = status_worse (status, answer_file (run, *file));

  uintmax_t wanted
      = options->cases.highest ? options->cases.highest : format->single_case;
  if (run->cases_read < wanted && status == STATUS_SUCCESS
      && !app_output.error)
    {
      message (_ ("there is no case %ju; the number of cases is %ju"), wanted,
               run->cases_read);
      status = STATUS_INVALID;
    }
  if (run->held.game)
    format->write (&app_output, &run->held);
  if (format->trailer && status == STATUS_SUCCESS)
    sink_text (&app_output, format->trailer);
  return status;
}

int
main (int argc, char **argv)
{
  /* Its memory serves until the end.  */
  static struct run run;

  app_start ("mine-reveal");
  enum request request = reveal_options_parse (&run.options, argc, argv);
  enum status status = request == REQUEST_RUN
                           ? answer_files (&run)
                           : app_serve (request, reveal_help);
  return (int)(app_finish () ? status : STATUS_TROUBLE);
}
