/* --convert=judge: the case itself, as --strict accepts it, size aside.  */

#include <config.h>

#include "output/formats/format.h"
#include "support/bits.h"
#include "support/i18n.h"

static const char *
refuse_unfit (const struct board *board, struct touches touches)
{
  if (board->shape.rows != board->shape.columns)
    return _ (
        "the board is not square, so it cannot be written as judge input");
  if (touches.count != 1)
    return _ (
        "judge input needs exactly one touch a case; give one with --touch");
  return NULL;
}

static void
write_judge_input (struct sink *sink, const struct answer *answer)
{
  const struct board *board = answer->game->board;
  const struct shape *shape = &board->shape;
  sink_pair (sink, shape->rows, board->mine_count);
  for (size_t row = 0; row < shape->rows; row++)
    for (size_t strip = 0; strip < shape->strips; strip++)
      for (uint64_t mines = board->mines[shape_word (shape, strip, row)];
           mines; mines &= mines - 1)
        sink_pair (sink, row + 1,
                   strip * STRIP_WIDTH + bits_lowest (mines) + 1);

  struct cell touch = game_last_touch (answer->game);
  sink_pair (sink, touch.row + 1U, touch.column + 1U);
  sink_char (sink, '\n');
}

const struct format format_judge_input = { .name = "judge",
                                           .takes_untouched = true,
                                           .refusal = refuse_unfit,
                                           .write = write_judge_input,
                                           .trailer = "0 0\n" };
