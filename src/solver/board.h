/* A board with its mines, and the touches to play on it.  */

#ifndef SOLVER_BOARD_H
#define SOLVER_BOARD_H

#include "solver/plane.h"

/* Starts zeroed, and keeps its memory from one case to the next.  */
struct board
{
  struct shape shape;
  uint64_t *mines;
  size_t mine_count;
  size_t capacity; /* The words allocated for MINES.  */
};

struct touches
{
  const struct cell *cells;
  size_t count;
};

/* Make BOARD an empty one of that size.  False if out of memory.  */
bool board_reset (struct board *board, size_t rows, size_t columns);

static inline bool
board_has_mine (const struct board *board, struct cell cell)
{
  return plane_has (board->mines, &board->shape, cell);
}

/* Return false if CELL already has a mine.  */
static inline bool
board_add_mine (struct board *board, struct cell cell)
{
  if (board_has_mine (board, cell))
    return false;
  plane_add (board->mines, &board->shape, cell);
  board->mine_count++;
  return true;
}

static inline size_t
board_safe_cells (const struct board *board)
{
  return board->shape.rows * board->shape.columns - board->mine_count;
}

#endif
