/* From a failed test to a small input and a hint.  */

#ifndef MINE_JUDGE_DIAGNOSE_FINDING_H
#define MINE_JUDGE_DIAGNOSE_FINDING_H

#include "mine-judge/solution/judge.h"

/* A failure with its input, and what is known about it.  Starts zeroed.  */
struct finding
{
  struct batch input;
  /* Unless its start is null: the file of a teacher's test, which stands in
     for an INPUT that has not been shrunk.  */
  struct slice text;
  struct failure failure;
  /* It came in FAILED of that many judged RUNS, which are 0 before any
     failure.  */
  int failed, runs;
  /* A smaller input failed too, but not every time.  */
  bool smaller_is_unsteady;
  /* The failure comes on any input, so that its boards tell nothing.  */
  bool is_on_any_input;
  const char *hint; /* Or null.  */
  /* For a time-out, where the program was stopped.  */
  struct source_line stop;
};

static inline bool
finding_is_steady (const struct finding *finding)
{
  return finding->runs > 0 && finding->failed == finding->runs;
}

/* PROGRAM has given FAILURE on TEST.  See how often it does within BUDGET, and
   make that the FINDING if it is the first, or comes every time.  */
void finding_add (struct finding *finding, struct program *program,
                  struct budget budget, const struct test *test,
                  const struct failure *failure);

/* If FINDING is steady, shrink it and look for a hint.  That takes at most ten
   seconds, and less if the user has WAITED many milliseconds already.  A
   time-out may take longer, and also gets its line.  */
void finding_examine (struct finding *finding, struct program *program,
                      int64_t waited);

#endif
