/* --convert=judge: the case itself, as pairs of numbers.  */

#include <config.h>

#include "output/formats/pairs.h"

#include "output/formats/format.h"
#include "support/bits.h"
#include "support/i18n.h"

static void
write_pair (struct sink *sink, size_t first, size_t second)
{
  sink_number (sink, first);
  sink_char (sink, ' ');
  sink_number (sink, second);
  sink_char (sink, '\n');
}

static void
write_cells (struct sink *sink, const struct vector *list)
{
  const struct cell *cells = list->items;
  for (size_t i = 0; i < list->count; i++)
    write_pair (sink, cells[i].row + 1U, cells[i].column + 1U);
}

void
pairs_write (struct sink *sink, const struct testcase *testcase)
{
  const struct board *board = &testcase->board;
  const struct shape *shape = &board->shape;
  write_pair (sink, shape->rows, board_mine_count (board));
  write_cells (sink, &testcase->mine_order);
  for (size_t row = 0; testcase->mine_order.count == 0 && row < shape->rows;
       row++)
    for (size_t strip = 0; strip < shape->strips; strip++)
      for (uint64_t mines = board->mines[shape_word (shape, strip, row)];
           mines; mines &= mines - 1)
        write_pair (sink, row + 1,
                    strip * STRIP_WIDTH + bits_lowest (mines) + 1);
  write_cells (sink, &testcase->touches);
  sink_char (sink, '\n');
}

static const char *
refuse_unfit (const struct testcase *testcase)
{
  if (testcase->board.shape.rows != testcase->board.shape.columns)
    return _ (
        "the board is not square, so it cannot be written as judge input");
  if (testcase->touches.count != 1)
    return _ (
        "judge input needs exactly one touch a case; give one with --touch");
  return NULL;
}

static void
write_pairs (struct sink *sink, const struct answer *answer)
{
  pairs_write (sink, answer->game->testcase);
}

const struct format format_pairs = { .name = "judge",
                                     .takes_untouched = true,
                                     .refusal = refuse_unfit,
                                     .write = write_pairs,
                                     .trailer = PAIRS_END };
