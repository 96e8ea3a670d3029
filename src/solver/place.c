#include <config.h>

#include "solver/board.h"

#include "support/attributes.h"

/* HEIGHT is that of a strip; or 0 will do, if there is only one.  */
static ALWAYS_INLINE size_t
add_mines (struct board *board, const struct cell *cells, size_t count,
           size_t height)
{
  const size_t rows = board->shape.rows;
  const size_t columns = board->shape.columns;
  uint64_t *const first_word = board->mines + shape_word (&board->shape, 0, 0);
  size_t added = 0;
  for (; added < count; added++)
    {
      size_t row = cells[added].row;
      size_t column = cells[added].column;
      if (row >= rows || column >= columns)
        break;
      uint64_t *word = first_word + column / STRIP_WIDTH * height + row;
      if (*word >> column % STRIP_WIDTH & 1)
        break;
      *word |= UINT64_C (1) << column % STRIP_WIDTH;
    }
  return added;
}

size_t
board_add_mines_portable (struct board *board, const struct cell *cells,
                          size_t count)
{
  return board->shape.strips == 1
             ? add_mines (board, cells, count, 0)
             : add_mines (board, cells, count, board->shape.height);
}
