/* Telling a student what is wrong with an output, and why.  */

#ifndef MINE_JUDGE_CHECK_EXPLAIN_H
#define MINE_JUDGE_CHECK_EXPLAIN_H

#include "mine-judge/check/check.h"
#include "mine-judge/util/slice.h"

enum gap_kind
{
  GAP_AT_START,
  GAP_WITHIN_ROW,
  GAP_BETWEEN_ROWS,
  GAP_AFTER_CASE
};

/* The line ends that the format has in a gap of KIND.  */
static inline size_t
gap_line_ends (enum gap_kind kind)
{
  return kind == GAP_AFTER_CASE ? 2 : kind == GAP_BETWEEN_ROWS;
}

/* White space in the output, which may be none at all.  */
struct gap
{
  enum gap_kind kind;
  /* Where it starts, and the first line with more than a line end; or 0.  */
  uintmax_t line, spaced_line;
  size_t line_ends;
  /* The output ends with it.  */
  bool is_last;
};

/* A line of the output that is not the row that it should be.  */
struct difference
{
  /* Null if the output should have ended.  */
  const struct game *game;
  uintmax_t case_number;
  size_t row;
  struct slice expected;

  /* The gap before the line, its number, and the output from there on.  */
  struct gap gap;
  uintmax_t line;
  struct slice output;
};

/* Make JUDGEMENT a wrong layout, for GAP after that many CASES are begun.  */
void explain_gap (struct judgement *judgement, const struct gap *gap,
                  uintmax_t cases);

/* Make JUDGEMENT a wrong answer.  */
void explain_difference (struct judgement *judgement,
                         const struct difference *difference);

#endif
