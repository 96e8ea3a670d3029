/* The libFuzzer target for every input format; FUZZ_FORMAT chooses which.

   Besides what the sanitizers find, it checks that all paths agree, and that
   --strict accepts nothing that the usual reader takes differently.  */

#include <config.h>

#include <stdlib.h>

#include "paths.h"

#ifndef FUZZ_FORMAT
# define FUZZ_FORMAT INPUT_JUDGE
#endif

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static struct reading
read_or_abort (const uint8_t *data, size_t size, struct reader_options options)
{
  options.format = FUZZ_FORMAT;
  struct reading reading = paths_read (data, size, options);
  if (!reading.paths_agree)
    abort ();
  return reading;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const enum input_format format = FUZZ_FORMAT;
  read_or_abort (
      data, size,
      (struct reader_options){ .ignore_zeros = true, .suggests_input = true });
  struct reading usual
      = read_or_abort (data, size, (struct reader_options){ 0 });
  if (format != INPUT_JUDGE)
    return 0;

  struct reading strict
      = read_or_abort (data, size, (struct reader_options){ .strict = true });
  if (strict.valid && strict.digest != usual.digest)
    abort ();
  return 0;
}
