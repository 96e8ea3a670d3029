/* Trying one solution on tests.  */

#ifndef MINE_JUDGE_SOLUTION_TRIAL_H
#define MINE_JUDGE_SOLUTION_TRIAL_H

#include "mine-judge/generate/suite.h"
#include "mine-judge/solution/failure.h"
#include "mine-judge/solution/solution.h"

struct trial
{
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
  /* A run could not start, through no fault of the solution.  */
  bool system_failed;
};

/* Open the workspace, and build the solution WORDS there: see solution_build.
   Call trial_finish whatever the result.  */
enum build_result trial_start (struct trial *trial, char *const *words,
                               bool is_file, const struct run_rules *rules);

/* Remove the workspace.  What was measured stays in TRIAL.  */
void trial_finish (struct trial *trial);

/* Judge the solution on TEST, and fill *FAILURE.  A time-out counts only if it
   comes twice.  If all is well, the checked command gets its turn.  */
void trial_judge (struct trial *trial, const struct test *test,
                  struct failure *failure);

/* Run once on CASES the command that would show a failure of KIND.  Unless it
   is 0, DEADLINE ends a run with FAILURE_TROUBLE and no message.  */
void trial_run (struct trial *trial, struct cases cases,
                enum failure_kind kind, int64_t deadline,
                struct failure *failure);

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
