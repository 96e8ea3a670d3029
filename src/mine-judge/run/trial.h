/* One run of a solution on a batch of cases, and what came of it.  */

#ifndef MINE_JUDGE_RUN_TRIAL_H
#define MINE_JUDGE_RUN_TRIAL_H

#include "mine-judge/check/check.h"
#include "mine-judge/run/child.h"
#include "mine-judge/batch.h"

enum failure_kind
{
  FAILURE_NONE,
  FAILURE_WRONG,
  FAILURE_LAYOUT,
  FAILURE_SIGNAL,
  FAILURE_STATUS,
  FAILURE_TIME_OUT,
  /* The trial could not be held; a message has said why.  */
  FAILURE_TROUBLE
};

struct failure
{
  enum failure_kind kind;
  /* The signal or the exit status; else 0.  */
  int code;
  bool flooded;
  /* The checker's reason, for the first two kinds.  */
  char reason[4096];
  struct tail errors;
};

/* Starts zeroed.  */
struct trial
{
  struct child child;
  /* Writes the nameless file that the child reads.  */
  struct sink input;
  struct source source;
  struct reader reader;
  struct game game;
  struct checker checker;
};

/* Get ready to run COMMAND.  False after a message.  */
bool trial_start (struct trial *trial, char *const *command);

/* Run the command on BATCH for at most MILLISECONDS, and fill *FAILURE.  */
void trial_run (struct trial *trial, const struct batch *batch,
                int64_t milliseconds, struct failure *failure);

#endif
