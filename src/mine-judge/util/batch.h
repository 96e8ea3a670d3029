/* Cases in a row: the input of one run of a solution.  */

#ifndef MINE_JUDGE_UTIL_BATCH_H
#define MINE_JUDGE_UTIL_BATCH_H

#include "mine-judge/util/slice.h"
#include "output/sink.h"
#include "solver/testcase.h"

/* Some cases of a batch.  */
struct cases
{
  const struct testcase *items;
  size_t count;
};

struct test
{
  char *name;
  struct cases cases;
  /* Unless its start is null: the cases as a solution is to read them.  */
  struct slice text;
};

/* Starts zeroed.  Setting COUNT to 0 empties it, and keeps its memory.  */
struct batch
{
  size_t count;
  struct vector slots;
};

/* A further case at the end, to be filled.  The others may move.  */
struct testcase *batch_add (struct batch *batch);

/* Add copies of CASES, which are of another batch and have their mines in
   order.  */
void batch_add_copies (struct batch *batch, struct cases cases);

static inline struct cases
batch_cases (const struct batch *batch)
{
  return (struct cases){ batch->slots.items, batch->count };
}

/* At most COUNT of CASES, from number FIRST on.  */
static inline struct cases
cases_part (struct cases cases, size_t first, size_t count)
{
  first = first < cases.count ? first : cases.count;
  size_t left = cases.count - first;
  return (struct cases){ cases.items + first, count < left ? count : left };
}

/* Write CASES as a whole file of judge input.  */
void cases_write (struct cases cases, struct sink *sink);

/* Write the text of TEST, or else its cases.  */
void test_write (const struct test *test, struct sink *sink);

/* Make TESTCASE an empty board with one TOUCH.  */
void case_start (struct testcase *testcase, size_t rows, size_t columns,
                 struct cell touch);

/* Add a mine at CELL, which has none, to be written after the others.  */
void case_add_mine (struct testcase *testcase, struct cell cell);

/* The cells that the touch of TESTCASE opens.  */
size_t case_count_opened (const struct testcase *testcase);

#endif
