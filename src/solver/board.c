#include <config.h>

#include "solver/board.h"

#include <stdlib.h>
#include <string.h>

bool
board_resize (struct board *board, size_t rows, size_t columns)
{
  board->shape = shape_of (rows, columns);
  size_t words = board->shape.words;
  if (words <= board->capacity)
    {
      memset (board->mines, 0, words * sizeof *board->mines);
      return true;
    }
  free (board->mines);
  board->mines = plane_allocate (words + PLANE_SLACK);
  board->capacity = board->mines ? words : 0;
  board->shape.rows = board->mines ? rows : 0;
  return board->mines != NULL;
}
