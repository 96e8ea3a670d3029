#include <config.h>

#include "input/mines.h"

size_t
mines_place_portable (struct board *board, const uint16_t *entries,
                      size_t most)
{
  const size_t side = board->shape.rows;
  const size_t height = board->shape.height;
  uint64_t *const first_word = board->mines + shape_word (&board->shape, 0, 0);

  size_t placed = 0;
  for (; placed < most; placed++)
    {
      /* A PLAIN_BLANK wraps around, and so is off the board.  */
      size_t row = (size_t)entries[2 * placed] - 1;
      size_t column = (size_t)entries[2 * placed + 1] - 1;
      if (row >= side || column >= side)
        break;
      uint64_t *word = first_word + column / STRIP_WIDTH * height + row;
      if (*word >> column % STRIP_WIDTH & 1)
        break;
      *word |= UINT64_C (1) << column % STRIP_WIDTH;
    }
  return placed;
}
