#include <config.h>

#include "paths.h"

#include <stdlib.h>

#include "output/draw.h"
#include "solver/statistics.h"
#include "support/cpu.h"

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
  static char text[DRAW_GROUP * PATHS_LARGEST_SIDE + DRAW_OVERRUN];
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
read_all (const void *data, size_t size, size_t step,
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

struct reading
paths_read (const void *data, size_t size, struct reader_options options)
{
  options.warner.take = absorb_warning;
  options.largest_side = options.strict && options.format == INPUT_JUDGE
                             ? 0
                             : PATHS_LARGEST_SIDE;
  cpu_use_avx2 = false;
  struct reading first = { .paths_agree = true };
  first.valid = read_all (data, size, SIZE_MAX, &options);
  first.digest = digest;

  cpu_detect ();
  const size_t steps[] = { SIZE_MAX, 1, 2 + size % 97 };
  for (size_t i = 0; i < COUNT_OF (steps); i++)
    first.paths_agree
        &= read_all (data, size, steps[i], &options) == first.valid
           && digest == first.digest;
  return first;
}
