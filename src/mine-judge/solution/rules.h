/* What a solution must do, and what it is allowed.  */

#ifndef MINE_JUDGE_SOLUTION_RULES_H
#define MINE_JUDGE_SOLUTION_RULES_H

#include "mine-judge/util/batch.h"

/* The statement's limit on memory.  */
enum
{
  STATEMENT_MIB = 64
};

struct run_rules
{
  const struct test *tests;
  size_t test_count;
  int64_t milliseconds;
  /* 0 if the user has not said.  */
  long mib;
  bool lenient;
  /* A folder gets the mark of its best program, even if that has rivals.  */
  bool takes_best;
  /* Words: the patterns of --exclude.  */
  struct vector excluded;
  /* Sorted words: the digests of the files of --starter.  */
  struct vector starter_digests;
};

#endif
