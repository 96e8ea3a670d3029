/* Trying one solution on tests.  */

#ifndef MINE_JUDGE_SOLUTION_TRIAL_H
#define MINE_JUDGE_SOLUTION_TRIAL_H

#include "mine-judge/generate/suite.h"
#include "mine-judge/solution/failure.h"
#include "mine-judge/solution/solution.h"

enum trial_state
{
  TRIAL_READY,
  /* The compiler has refused the source.  */
  TRIAL_NOT_BUILT,
  /* The program cannot be started, and a message has said why.  */
  TRIAL_NOT_STARTED,
  /* No fault of the solution's.  Likewise.  */
  TRIAL_TROUBLE
};

struct trial
{
  enum trial_state state;
  /* Unless 0: a run that lasts until this time is not judged.  */
  int64_t deadline;
  const struct run_rules *rules;
  struct solution solution;
  struct child child;
  char *input;

  /* Over all runs of the usual command.  */
  int64_t most_milliseconds;
  long most_kib;
  bool wrote_errors;
  /* It is C or C++; and its build with sanitizers has passed some test.  */
  bool wants_sanitizers, was_sanitized;
};

/* Open the workspace, and build the solution WORDS there: see solution_build.
   Call trial_finish whatever the result.  */
void trial_start (struct trial *trial, char *const *words, bool is_file,
                  const struct run_rules *rules);

/* Remove the workspace.  What was measured stays in TRIAL.  */
void trial_finish (struct trial *trial);

/* Judge the solution on TEST, and fill *FAILURE.  A time-out counts only if it
   comes twice.  If all is well, the checked command gets its turn.  */
void trial_judge (struct trial *trial, const struct test *test,
                  struct failure *failure);

/* Whether no run is judged any more, for the state or for the deadline.  Such
   a run gives FAILURE_NONE.  */
bool trial_is_over (const struct trial *trial);

/* Run once on CASES the command that would show a failure of KIND.  */
void trial_run (struct trial *trial, struct cases cases,
                enum failure_kind kind, struct failure *failure);

/* Run the usual command once on TEXT, which is CASES in another layout.  */
void trial_run_text (struct trial *trial, struct cases cases, const char *text,
                     struct failure *failure);

/* If the checked command shows the cause of *FAILURE on CASES, make that the
   failure.  */
void trial_diagnose (struct trial *trial, struct cases cases,
                     struct failure *failure);

/* The MiB to report for KIB.  */
static inline long
trial_mib (long kib)
{
  return kib > 0 ? (kib + 1023) / 1024 : 1;
}

#endif
