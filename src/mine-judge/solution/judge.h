/* Building a program and judging its runs.  What is wrong with the machine is
   never blamed on the program: that gets the state PROGRAM_TROUBLE.  */

#ifndef MINE_JUDGE_SOLUTION_JUDGE_H
#define MINE_JUDGE_SOLUTION_JUDGE_H

#include "mine-judge/solution/program.h"

/* The time that a caller gives its runs.  If zeroed, only the rules apply.  */
struct budget
{
  /* Unless 0: a run that lasts until this time is not judged.  */
  int64_t deadline;
  /* No run is allowed less time than this.  */
  int64_t least_milliseconds;
  /* Unless 0: a run gets only this, and the share of the limit that its cases
     are worth.  Its time-out is then only a guess.  */
  int64_t quick_milliseconds;
  /* At a time-out, a source is made to print its stack.  */
  bool wants_stack;
};

/* Build PROGRAM from its main source, and set its state.  */
void judge_build (struct program *program);

/* Whether no run is judged any more, for the state or for the deadline.  */
bool judge_is_over (const struct program *program, struct budget budget);

/* Judge PROGRAM on TEST, and fill *FAILURE.  A time-out counts only if it
   comes twice.  If all is well, the sanitized build is run too.  */
void judge_test (struct program *program, struct budget budget,
                 const struct test *test, struct failure *failure);

/* If the sanitizers find undefined behaviour behind *FAILURE on TEST, make
   that the failure.  */
void judge_diagnose (struct program *program, struct budget budget,
                     const struct test *test, struct failure *failure);

/* PROGRAM has timed out on TEST.  Run it again, only to see at which line it
   is then stopped.  That is 0 if it cannot be told.  */
struct source_line judge_find_stop (struct program *program,
                                    const struct test *test);

/* Run BUILD once on TEST, which counts for no statistics.  */
void judge_run (struct program *program, struct budget budget,
                const struct test *test, enum build build,
                struct failure *failure);

/* The MiB to report for KIB.  */
static inline long
judge_mib (long kib)
{
  return kib > 0 ? (kib + 1023) / 1024 : 1;
}

#endif
