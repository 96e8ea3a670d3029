#include <config.h>

#include "mine-judge/batch.h"

#include <assert.h>

static void
write_spot (struct spot spot, struct sink *sink)
{
  sink_pair (sink, spot.row + 1U, spot.column + 1U);
}

void
testcase_write (const struct testcase *testcase, struct sink *sink)
{
  sink_pair (sink, testcase->side, testcase->mine_count);
  for (size_t i = 0; i < testcase->mine_count; i++)
    write_spot (testcase->mines[i], sink);
  write_spot (testcase->touch, sink);
  sink_char (sink, '\n');
}

void
testcase_write_end (struct sink *sink)
{
  sink_pair (sink, 0, 0);
}

void
batch_add (struct batch *batch, const struct testcase *testcase)
{
  assert (batch->count < BATCH_MOST_CASES);
  size_t used = offsetof (struct testcase, mines)
                + testcase->mine_count * sizeof *testcase->mines;
  memmove (&batch->cases[batch->count++], testcase, used);
}

void
batch_write (const struct batch *batch, struct sink *sink)
{
  for (size_t i = 0; i < batch->count; i++)
    testcase_write (&batch->cases[i], sink);
  testcase_write_end (sink);
}
