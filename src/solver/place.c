#include <config.h>

#include "solver/board.h"

size_t
board_add_mines_portable (struct board *board, const struct cell *cells,
                          size_t count)
{
  const struct shape shape = board->shape;
  uint64_t *const mines = board->mines;
  size_t added = 0;
  for (; added < count && shape_contains (&shape, cells[added]); added++)
    {
      uint64_t *word = mines + cell_word (&shape, cells[added]);
      uint64_t changed = *word | cell_bit (cells[added]);
      if (changed == *word)
        break;
      *word = changed;
    }
  return added;
}
