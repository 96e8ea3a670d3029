/* Cases as a solution gets them.  Unlike a board, a test case keeps the order
   of its mines, on which a wrong solution may depend.  */

#ifndef MINE_JUDGE_BATCH_H
#define MINE_JUDGE_BATCH_H

#include "input/reading.h"
#include "output/sink.h"

enum
{
  JUDGE_MOST_CELLS = JUDGE_LARGEST_SIDE * JUDGE_LARGEST_SIDE
};

/* Both count from 0.  */
struct spot
{
  uint8_t row, column;
};

struct testcase
{
  size_t side;
  struct spot touch;
  size_t mine_count;
  struct spot mines[JUDGE_MOST_CELLS];
};

/* The cases of one run of a solution; at most, the whole suite.  */
enum
{
  BATCH_MOST_CASES = 2048
};
struct batch
{
  size_t count;
  struct testcase cases[BATCH_MOST_CASES];
};

/* Write TESTCASE as --strict accepts it.  */
void testcase_write (const struct testcase *testcase, struct sink *sink);

/* Write what follows the last case.  */
void testcase_write_end (struct sink *sink);

/* Add a copy of TESTCASE, which may be a later case of BATCH itself.  */
void batch_add (struct batch *batch, const struct testcase *testcase);

/* Write BATCH as a whole input.  */
void batch_write (const struct batch *batch, struct sink *sink);

#endif
