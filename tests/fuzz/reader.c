/* The libFuzzer target for every input format; FUZZ_FORMAT chooses which.

   Besides what the sanitizers find, it checks that cases, warnings and errors
   depend neither on how the input is cut into reads nor on the kernels, and
   that --strict accepts nothing that the usual reader takes differently.  With
   a byte a read, the fast scan never sees a whole pair or row, so
   that run is the general scanner's.  */

#include <config.h>

#include <stdlib.h>

#include "input/reader.h"
#include "output/draw.h"
#include "solver/statistics.h"
#include "support/cpu.h"

#ifndef FUZZ_FORMAT
# define FUZZ_FORMAT INPUT_JUDGE
#endif

static const enum input_format format = FUZZ_FORMAT;

/* Larger boards would only make each run slow.  */
enum
{
  LARGEST_FUZZED_SIDE = 300
};

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Of everything that a user could see.  */
static uint64_t digest;

static void
absorb (const void *bytes, size_t size)
{
  for (size_t i = 0; i < size; i++)
    digest = (digest ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3U;
}

static void
absorb_remark (const struct remark *remark)
{
  for (const char *byte = remark->text; *byte; byte++)
    if ((unsigned char)*byte < ' ' || *byte == 0x7f)
      abort ();
  absorb (&remark->place, sizeof remark->place);
  absorb (remark->text, strlen (remark->text));
}

static void
absorb_warning (const char *file, enum warning_kind kind,
                const struct remark *warning)
{
  (void)file;
  (void)kind;
  absorb_remark (warning);
}

static void
absorb_case (const struct testcase *testcase, struct place place)
{
  static struct game game;
  static char text[DRAW_GROUP * LARGEST_FUZZED_SIDE + DRAW_OVERRUN];
  const struct shape *shape = &testcase->board.shape;
  if (!game_play (&game, testcase))
    abort ();

  absorb (&place, sizeof place);
  absorb (testcase->touches.items,
          testcase->touches.count * sizeof (struct cell));
  for (size_t row = 0; row < shape->rows; row += DRAW_GROUP)
    {
      size_t count
          = shape->rows - row < DRAW_GROUP ? shape->rows - row : DRAW_GROUP;
      for (int all = 0; all < 2; all++)
        {
          draw_rows (text, shape->columns, &(struct view){ &game, all }, row,
                     count);
          absorb (text, count * shape->columns);
        }
    }
  struct statistics statistics = statistics_of (&game);
  absorb (&statistics, sizeof statistics);
}

/* Set the digest, and return whether the input is valid.  */
static bool
read_all (const uint8_t *data, size_t size, size_t step,
          const struct reader_options *options)
{
  static struct testcase testcase;
  struct fault fault;
  digest = 1;
  struct reader *reader = reader_open_memory (data, size, step, options);
  if (!reader)
    abort ();

  enum read_result result;
  while ((result = reader_next (reader, &testcase, &fault)) == READ_CASE)
    absorb_case (&testcase, reader_place (reader));
  reader_close (reader);
  if (result == READ_END)
    return true;

  if (fault.trouble || fault.error.place.line == 0)
    abort ();
  absorb_remark (&fault.error);
  if (fault.note.place.line != 0)
    absorb_remark (&fault.note);
  absorb (&fault.doubts_answers, sizeof fault.doubts_answers);
  return false;
}

static bool
read_every_way (const uint8_t *data, size_t size,
                struct reader_options options)
{
  options.format = format;
  options.warner.take = absorb_warning;
  options.largest_side = options.strict ? 0 : LARGEST_FUZZED_SIDE;
  cpu_use_avx2 = false;
  bool valid = read_all (data, size, SIZE_MAX, &options);
  uint64_t first = digest;

  cpu_detect ();
  const size_t steps[] = { SIZE_MAX, 1, 2 + size % 97 };
  for (size_t i = 0; i < COUNT_OF (steps); i++)
    if (read_all (data, size, steps[i], &options) != valid || digest != first)
      abort ();
  return valid;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  read_every_way (data, size, (struct reader_options){ .ignore_zeros = true });
  read_every_way (data, size,
                  (struct reader_options){ .ignore_zeros = false });
  uint64_t usual = digest;
  read_all (data, size, SIZE_MAX,
            &(struct reader_options){ .format = format,
                                      .suggests_input = true,
                                      .largest_side = LARGEST_FUZZED_SIDE });
  if (format == INPUT_JUDGE
      && read_every_way (data, size, (struct reader_options){ .strict = true })
      && digest != usual)
    abort ();
  return 0;
}
