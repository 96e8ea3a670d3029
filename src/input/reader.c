#include <config.h>

#include "input/reader.h"

#include "input/signature.h"

const char *const reader_format_names[]
    = { [INPUT_JUDGE] = "judge", [INPUT_GRID] = "grid", NULL };

void
reader_start (struct reader *reader, struct source *source,
              const struct reader_options *options)
{
  struct reading *reading = &reader->reading;
  reading->options = *options;
  reading->largest_side = options->strict ? JUDGE_LARGEST_SIDE : LARGEST_SIDE;
  text_start (&reading->text, source, options->ignore_zeros);
  reader->started = false;
  if (options->format == INPUT_GRID)
    grid_reader_start (&reader->grid, reading);
  else
    judge_reader_start (&reader->judge, reading);
}

static bool
begin_text (struct reading *reading)
{
  const char *refusal = signature_refusal (reading->text.source);
  if (refusal)
    return fault_set (&reading->fault, reading->text.place, "%s", refusal);
  if (!reading->options.strict)
    text_take_mark (&reading->text);
  return true;
}

enum read_result
reader_next (struct reader *reader)
{
  if (!reader->started && !begin_text (&reader->reading))
    return READ_FAULT;
  reader->started = true;
  return reader->reading.options.format == INPUT_GRID
             ? grid_reader_next (&reader->grid)
             : judge_reader_next (&reader->judge);
}
