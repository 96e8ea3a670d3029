/* Running a solution once, safely: without a shell, within a time limit, and
   in a process group that is gone afterwards, after Ctrl-C too.  */

#ifndef MINE_JUDGE_RUN_CHILD_H
#define MINE_JUDGE_RUN_CHILD_H

#include <stdint.h>

#include "support/vector.h"

enum child_end
{
  CHILD_EXITED,
  CHILD_SIGNALED,
  CHILD_TIMED_OUT,
  /* It was stopped for writing more than the limit.  */
  CHILD_FLOODED
};

/* The last bytes of its standard error.  */
struct tail
{
  char bytes[800];
  size_t size;
  bool cut;
};

struct child
{
  /* Set by the caller.  INPUT is a file, so a program that does not read can
     block nobody.  */
  char *const *command;
  int input;
  int64_t milliseconds;
  size_t output_limit;

  enum child_end end;
  int code; /* The exit status or the signal.  */
  struct growing output;
  struct tail errors;
};

/* Take over the signals that child_run needs.  Call it once.  */
void child_prepare (void);

/* Return 0, or the errno that kept the program from running.  */
int child_run (struct child *child);

#endif
