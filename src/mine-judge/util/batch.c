#include <config.h>

#include "mine-judge/util/batch.h"

#include "mine-judge/util/memory.h"
#include "output/formats/pairs.h"
#include "solver/game.h"

struct testcase *
batch_add (struct batch *batch)
{
  static const struct testcase unused;
  if (batch->count == batch->slots.count)
    must_allocate (VECTOR_APPEND (&batch->slots, &unused, 1));
  return (struct testcase *)batch->slots.items + batch->count++;
}

void
batch_add_copies (struct batch *batch, struct cases cases)
{
  for (size_t index = 0; index < cases.count; index++)
    {
      const struct testcase *from = &cases.items[index];
      struct testcase *to = batch_add (batch);
      const struct cell *mines = from->mine_order.items;
      case_start (to, from->board.shape.rows, from->board.shape.columns,
                  testcase_touch (from, 0));
      for (size_t i = 0; i < from->mine_order.count; i++)
        case_add_mine (to, mines[i]);
    }
}

void
cases_write (struct cases cases, struct sink *sink)
{
  for (size_t i = 0; i < cases.count; i++)
    pairs_write (sink, &cases.items[i]);
  sink_text (sink, PAIRS_END);
}

void
test_write (const struct test *test, struct sink *sink)
{
  if (test->text.start)
    sink_long_bytes (sink, test->text.start, slice_size (test->text));
  else
    cases_write (test->cases, sink);
}

void
case_start (struct testcase *testcase, size_t rows, size_t columns,
            struct cell touch)
{
  must_allocate (testcase_reset (testcase, rows, columns)
                 && VECTOR_APPEND (&testcase->touches, &touch, 1));
}

void
case_add_mine (struct testcase *testcase, struct cell cell)
{
  board_add_mine (&testcase->board, cell);
  must_allocate (VECTOR_APPEND (&testcase->mine_order, &cell, 1));
}

size_t
case_count_opened (const struct testcase *testcase)
{
  static struct game game;
  must_allocate (game_play (&game, testcase));
  return game_count_opened (&game);
}
