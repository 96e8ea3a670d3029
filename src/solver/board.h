/* A board with its mines.  */

#ifndef SOLVER_BOARD_H
#define SOLVER_BOARD_H

#include "solver/plane.h"
#include "support/cpu.h"

/* Starts zeroed, and keeps its memory from one case to the next.  */
struct board
{
  struct shape shape;
  uint64_t *mines;
  size_t capacity; /* The words allocated for MINES.  */
};

/* The part of board_reset for a new size.  */
bool board_resize (struct board *board, size_t rows, size_t columns);

/* Make BOARD an empty one of that size.  False if out of memory.  */
static inline bool
board_reset (struct board *board, size_t rows, size_t columns)
{
  const struct shape *shape = &board->shape;
  if (rows != shape->rows || columns != shape->columns)
    return board_resize (board, rows, columns);
  plane_clear (board->mines, shape);
  return true;
}

static inline bool
board_has_mine (const struct board *board, struct cell cell)
{
  return plane_has (board->mines, &board->shape, cell);
}

/* Return false if CELL, which is on the board, already has a mine.  */
static inline bool
board_add_mine (struct board *board, struct cell cell)
{
  bool is_new = !board_has_mine (board, cell);
  plane_add (board->mines, &board->shape, cell);
  return is_new;
}

/* The two kernels of board_add_mines.  */
size_t board_add_mines_portable (struct board *board, const struct cell *cells,
                                 size_t count);
size_t board_add_mines_avx2 (struct board *board, const struct cell *cells,
                             size_t most);

/* Add mines at the COUNT CELLS, up to one that is off the board or already has
   a mine, and return how many.  Eight more cells must be readable.  */
static inline size_t
board_add_mines (struct board *board, const struct cell *cells, size_t count)
{
  return CPU_CALL (board_add_mines, board, cells, count);
}

static inline size_t
board_mine_count (const struct board *board)
{
  return plane_count (board->mines, &board->shape);
}

static inline size_t
board_safe_cells (const struct board *board)
{
  return board->shape.rows * board->shape.columns - board_mine_count (board);
}

#endif
