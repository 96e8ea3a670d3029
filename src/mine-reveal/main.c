/* mine-reveal: print what a touch uncovers on Minesweeper boards.  */

#include <config.h>

#include <errno.h>

#include "input/reader.h"
#include "mine-reveal/options.h"
#include "support/i18n.h"
#include "support/message.h"

struct run
{
  struct reveal_options options;
  struct source source;
  struct reader reader;
  struct game game;

  /* Over all files.  */
  uintmax_t cases_read, cases_written;
  /* No more input is wanted.  */
  bool done;

  /* A format for a single case can write it only once no second has come.
     Until then it is kept here, out of the reader's reach.  */
  struct answer held;
  struct board held_board;
  struct growing held_touches;
};

/* Whether the options allow TOUCHES on the case; if not, set the fault.  */
static bool
check_case (const struct reveal_options *options, struct reading *reading,
            struct touches touches)
{
  const struct format *format = options->format;
  const struct shape *shape = &reading->board.shape;
  struct fault *fault = &reading->fault;

  for (size_t i = 0; options->touches.size > 0 && i < touches.count; i++)
    if (!shape_contains (shape, touches.cells[i]))
      return fault_set (
          fault, reading->place,
          _ ("the touch at row %ju, column %ju is off the %zux%zu board"),
          (uintmax_t)touches.cells[i].row + 1,
          (uintmax_t)touches.cells[i].column + 1, shape->rows, shape->columns);
  if (touches.count == 0 && !options->all && !format->takes_untouched)
    return fault_set (fault, reading->place,
                      _ ("this board has no touch; mark a cell with 'c', or "
                         "use --touch or --all"));
  const char *refusal
      = format->refusal ? format->refusal (&reading->board, touches) : NULL;
  return !refusal || fault_set (fault, reading->place, "%s", refusal);
}

/* Take the case away from the reader, and play it.  False if out of memory. */
static bool
hold_case (struct run *run, const struct answer *answer,
           struct touches touches)
{
  run->held_board = run->reader.reading.board;
  run->reader.reading.board = (struct board){ 0 };
  if (!growing_append (&run->held_touches, touches.cells,
                       touches.count * sizeof *touches.cells))
    return false;
  touches.cells = run->held_touches.items;
  if (!game_play (&run->game, &run->held_board, touches))
    return false;
  run->held = *answer;
  return true;
}

/* Answer the case that was just read from FILE; or set the fault.  */
static bool
answer_case (struct run *run, const char *file)
{
  const struct reveal_options *options = &run->options;
  struct reading *reading = &run->reader.reading;
  if (options->format->single_case && !options->only_case
      && run->cases_read > 1)
    {
      run->held.game = NULL;
      run->done = true;
      return fault_set (&reading->fault, reading->place,
                        _ ("this is a second case, but a picture shows only "
                           "one; choose it with --case"));
    }

  struct touches touches = reading->touches;
  if (options->touches.size > 0)
    touches = (struct touches){ options->touches.items,
                                options->touches.size / sizeof (struct cell) };
  if (!check_case (options, reading, touches))
    return false;

  struct answer answer = { run->cases_read, file,         reading->place.line,
                           &run->game,      options->all, options->color };
  if (options->format->single_case)
    return hold_case (run, &answer, touches)
           || fault_set_trouble (&reading->fault, reading->place, ENOMEM);
  if (!game_play (&run->game, &reading->board, touches))
    return fault_set_trouble (&reading->fault, reading->place, ENOMEM);
  options->format->write (&program_output, &answer);
  run->cases_written++;
  return true;
}

/* Answer the cases of the open FILE.  False, with the fault set, at the first
   that is bad.  */
static bool
answer_cases (struct run *run, const char *file)
{
  const struct reveal_options *options = &run->options;
  while (!run->done && !program_output.error)
    {
      enum read_result result = reader_next (&run->reader);
      if (result != READ_CASE)
        return result == READ_END;
      run->cases_read++;
      if (options->only_case && run->cases_read != options->only_case)
        continue;
      /* --strict vouches for all of the input, so it reads on.  */
      run->done = options->only_case && !options->reader.strict;
      if (!answer_case (run, file))
        return false;
    }
  return true;
}

static enum status
answer_file (struct run *run, const char *file)
{
  int error = source_open (&run->source, file, program_flush);
  if (error)
    {
      if (error != ECANCELED)
        message_file_error (file, error);
      return STATUS_TROUBLE;
    }

  uintmax_t written_before = run->cases_written;
  run->options.reader.context = file;
  reader_start (&run->reader, &run->source, &run->options.reader);
  bool valid = answer_cases (run, file);
  source_close (&run->source);
  if (valid || program_output.error)
    return STATUS_SUCCESS;

  const struct fault *fault = &run->reader.reading.fault;
  message_fault (file, fault, run->cases_written > written_before);
  return fault->trouble ? STATUS_TROUBLE : STATUS_INVALID;
}

static enum status
worse (enum status one, enum status other)
{
  return one > other ? one : other;
}

static enum status
answer_files (struct run *run)
{
  const struct reveal_options *options = &run->options;
  const struct format *format = options->format;
  enum status status = STATUS_SUCCESS;
  for (const char *const *file = options->files;
       *file && !run->done && !program_output.error; file++)
    status = worse (status, answer_file (run, *file));

  uintmax_t wanted
      = options->only_case ? options->only_case : format->single_case;
  if (run->cases_read < wanted && status == STATUS_SUCCESS
      && !program_output.error)
    {
      message (_ ("there is no case %ju; the number of cases is %ju"), wanted,
               run->cases_read);
      status = STATUS_INVALID;
    }
  if (run->held.game)
    format->write (&program_output, &run->held);
  if (format->trailer && status == STATUS_SUCCESS)
    sink_text (&program_output, format->trailer);
  return status;
}

int
main (int argc, char **argv)
{
  /* Its buffers are large, and its memory serves until the end.  */
  static struct run run;

  program_start ("mine-reveal");
  enum request request = reveal_options_parse (&run.options, argc, argv);
  enum status status = request == REQUEST_RUN
                           ? answer_files (&run)
                           : program_serve (request, reveal_help);
  return (int)(program_finish () ? status : STATUS_TROUBLE);
}
