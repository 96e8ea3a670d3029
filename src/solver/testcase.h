/* A case: a board, and the touches to play on it.  */

#ifndef SOLVER_TESTCASE_H
#define SOLVER_TESTCASE_H

#include "solver/board.h"
#include "support/vector.h"

/* The statement's bound on N.  */
enum
{
  STATEMENT_LARGEST_SIDE = 100
};

/* Starts zeroed, and keeps its memory from one case to the next.  */
struct testcase
{
  struct board board;
  /* Of struct cell.  */
  struct vector touches;
  /* Of struct cell: the mines in the order in which to write them, since a
     wrong solution may depend on it.  If empty, the order is row by row.  */
  struct vector mine_order;
};

/* Make TESTCASE an empty board without a touch.  False if out of memory.  */
static inline bool
testcase_reset (struct testcase *testcase, size_t rows, size_t columns)
{
  testcase->touches.count = testcase->mine_order.count = 0;
  return board_reset (&testcase->board, rows, columns);
}

static inline struct cell
testcase_touch (const struct testcase *testcase, size_t index)
{
  return ((const struct cell *)testcase->touches.items)[index];
}

void testcase_free (struct testcase *testcase);

#endif
