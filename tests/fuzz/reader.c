/* The libFuzzer target for every input format; the end of the program's name
   chooses which.

   Besides what the sanitizers find, it checks that all paths agree, and that
   --strict accepts nothing that the usual reader takes differently.  For grid
   input, the bytes also serve as the choices that make a spreadsheet.  */

#include <config.h>

#include <stdlib.h>
#include <string.h>

#include "paths.h"
#include "sheets.h"

int LLVMFuzzerInitialize (const int *argc, char **const *argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static enum input_format format = INPUT_JUDGE;

int
LLVMFuzzerInitialize (const int *argc, char **const *argv)
{
  const char *ending = *argc > 0 ? strrchr (**argv, '-') : NULL;
  if (ending && strcmp (ending, "-grid") == 0)
    format = INPUT_GRID;
  if (ending && strcmp (ending, "-digits") == 0)
    format = INPUT_DIGITS;
  return 0;
}

static struct reading
read_or_abort (const uint8_t *data, size_t size, struct reader_options options)
{
  options.format = format;
  struct reading reading = paths_read (data, size, options);
  if (!reading.paths_agree)
    abort ();
  return reading;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  read_or_abort (
      data, size,
      (struct reader_options){ .ignore_zeros = true, .suggests_input = true });
  struct reading usual
      = read_or_abort (data, size, (struct reader_options){ 0 });
  struct reading strict
      = read_or_abort (data, size, (struct reader_options){ .strict = true });
  if (strict.valid && strict.digest != usual.digest)
    abort ();
  if (format == INPUT_GRID && !sheets_hold (data, size))
    abort ();
  return 0;
}
