/* Trying one solution on tests.  */

#ifndef MINE_JUDGE_SOLUTION_JUDGE_H
#define MINE_JUDGE_SOLUTION_JUDGE_H

#include "mine-judge/solution/failure.h"
#include "mine-judge/solution/rules.h"

enum trial_state
{
  TRIAL_READY,
  /* There is nothing to build, or the compiler has refused it.  Its words are
     in CHILD.  */
  TRIAL_NOT_BUILT,
  /* The program cannot be started, and a message has said why.  */
  TRIAL_NOT_STARTED,
  /* No fault of the solution's.  Likewise.  */
  TRIAL_TROUBLE
};

/* The time that a caller gives its runs.  If zeroed, only the rules apply.  */
struct budget
{
  /* Unless 0: a run that lasts until this time is not judged.  */
  int64_t deadline;
  /* No run is allowed less time than this.  */
  int64_t least_milliseconds;
};

struct trial
{
  enum trial_state state;
  /* As the user gave it.  */
  const char *name;
  const struct run_rules *rules;
  /* The limit on its memory, or 0.  */
  long mib;
  struct solution solution;
  struct child child;
  /* Null if it could not be made.  */
  const char *workspace;
  /* A trivial program has been seen to work as that build.  */
  bool toolchain_worked[BUILDS];

  /* What the sanitized build may take beyond the limit.  */
  int64_t extra_milliseconds;

  /* Over all tests, for the plain build.  */
  int64_t most_milliseconds;
  long most_kib;
  bool wrote_errors;
  /* The tests that it passed, but that the sanitizers could not check.  */
  size_t unsanitized_tests;
};

/* Start on the solution NAME, and go on with one of the next two functions.
   Call trial_free whatever the state.  */
void trial_start (struct trial *trial, const char *name,
                  const struct run_rules *rules);

/* Build the program of MAIN_SOURCE in FOLDER, with that REACH.  */
void trial_build (struct trial *trial, struct folder *folder,
                  struct source_file *main_source, enum reach reach);

/* Take WORDS as a program and its arguments.  If IS_FILE, it is not looked for
   in PATH.  */
void trial_use_program (struct trial *trial, char *const *words, bool is_file);

/* Remove its files.  All else stays in TRIAL.  */
void trial_finish (struct trial *trial);

/* Remove its files, if they are still there, and free its memory.  */
void trial_free (struct trial *trial);

/* Whether no run is judged any more, for the state or for the deadline.  */
bool trial_is_over (const struct trial *trial, struct budget budget);

/* Judge the solution on TEST, and fill *FAILURE.  A time-out counts only if it
   comes twice.  If all is well, the sanitized build is run too.  */
void trial_judge (struct trial *trial, struct budget budget,
                  const struct test *test, struct failure *failure);

/* If the sanitizers find undefined behaviour behind *FAILURE on TEST, make
   that the failure.  */
void trial_diagnose (struct trial *trial, struct budget budget,
                     const struct test *test, struct failure *failure);

/* Run BUILD once on TEST, which counts for no statistics.  */
void trial_run (struct trial *trial, struct budget budget,
                const struct test *test, enum build build,
                struct failure *failure);

/* The MiB to report for KIB.  */
static inline long
trial_mib (long kib)
{
  return kib > 0 ? (kib + 1023) / 1024 : 1;
}

#endif
