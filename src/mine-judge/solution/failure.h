/* How a run of a solution went wrong.  */

#ifndef MINE_JUDGE_SOLUTION_FAILURE_H
#define MINE_JUDGE_SOLUTION_FAILURE_H

#include "mine-judge/check/check.h"

enum failure_kind
{
  FAILURE_NONE,
  FAILURE_WRONG,
  FAILURE_LAYOUT,
  FAILURE_SIGNAL,
  FAILURE_STATUS,
  FAILURE_TIME_OUT,
  FAILURE_MEMORY,
  /* A sanitizer found undefined behaviour.  */
  FAILURE_UNDEFINED,
  /* Its stack overflows in a JVM that has compiled nothing yet.  */
  FAILURE_COLD_STACK
};

struct failure
{
  enum failure_kind kind;
  /* The signal, the exit status, or the line of a finding; else 0.  */
  int code;
  /* Of the output, for the first two kinds and for an exit status.  */
  struct judgement judgement;
  bool flooded, printed, overflowed_stack;
  /* The time that was allowed, and the memory that was used.  */
  int64_t allowed_milliseconds;
  long kib;
  /* A sanitizer's words for its finding, safe to print.  */
  char finding[512];
  /* The telling lines of standard error, ready to print.  */
  char errors[8192];
};

/* Whether the judgement of the output is what explains FAILURE.  */
static inline bool
failure_is_in_output (const struct failure *failure)
{
  return failure->kind == FAILURE_WRONG || failure->kind == FAILURE_LAYOUT;
}

static inline bool
failure_is_like (const struct failure *one, const struct failure *other)
{
  return one->kind == other->kind && one->code == other->code;
}

#endif
