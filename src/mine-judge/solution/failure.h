/* How a run of a program went wrong.  */

#ifndef MINE_JUDGE_SOLUTION_FAILURE_H
#define MINE_JUDGE_SOLUTION_FAILURE_H

#include "mine-judge/check/check.h"
#include "mine-judge/process/child.h"
#include "mine-judge/solution/errors.h"
#include "mine-judge/util/batch.h"

enum build
{
  BUILD_PLAIN,
  /* With sanitizers, and with a pattern in each variable that is not set.  */
  BUILD_SANITIZED,
  BUILDS
};

enum failure_kind
{
  FAILURE_NONE,
  /* There was no run, or it was cut short through no fault of its own.  */
  FAILURE_NOT_JUDGED,
  FAILURE_WRONG,
  FAILURE_LAYOUT,
  FAILURE_SIGNAL,
  FAILURE_STATUS,
  /* It has said that its stack overflowed.  */
  FAILURE_STACK,
  FAILURE_TIME_OUT,
  FAILURE_MEMORY,
  /* A sanitizer found undefined behaviour.  */
  FAILURE_UNDEFINED
};

struct failure
{
  enum failure_kind kind;
  enum build build;
  /* The signal, the exit status, or the line of undefined behaviour; else
     0.  */
  int code;
  /* Of the output.  */
  struct judgement judgement;
  bool flooded, printed;
  /* The rows of the output that are right, up to the first wrong one.  */
  uintmax_t right_rows;
  /* The time that was allowed; and what was used, as in struct child.  */
  int64_t allowed_milliseconds, milliseconds, clock_milliseconds;
  long kib;
  struct undefined_behaviour undefined;
  /* The lines of standard error that name the error.  */
  struct short_string errors;
};

/* Fill in *FAILURE, whose build is set, from the run CHILD on CASES.  The
   program is made of FILES, which are none for an executable.  LENIENT is as
   for the checker.  */
void failure_judge (struct failure *failure, const struct child *child,
                    const struct vector *files, struct cases cases,
                    bool lenient);

static inline bool
failure_has_happened (const struct failure *failure)
{
  return failure->kind != FAILURE_NONE && failure->kind != FAILURE_NOT_JUDGED;
}

/* Whether the judgement of the output is what explains FAILURE.  */
static inline bool
failure_is_in_output (const struct failure *failure)
{
  return failure->kind == FAILURE_WRONG || failure->kind == FAILURE_LAYOUT;
}

static inline bool
failure_is_over_limit (const struct failure *failure)
{
  return failure->kind == FAILURE_TIME_OUT || failure->kind == FAILURE_MEMORY;
}

static inline bool
failure_is_like (const struct failure *one, const struct failure *other)
{
  return one->kind == other->kind && one->code == other->code;
}

#endif
