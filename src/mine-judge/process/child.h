/* Running a program once: without a shell, within limits, and so that none of
   its processes is left afterwards.  The workspace must be open.

   The time of a run is that in which it computes or sleeps.  Time in which it
   waits for a CPU on a busy machine, or in which we are stopped, is left out,
   and several threads at once count as one.  */

#ifndef MINE_JUDGE_PROCESS_CHILD_H
#define MINE_JUDGE_PROCESS_CHILD_H

#include <stdint.h>

#include "mine-judge/slice.h"
#include "support/vector.h"

enum child_end
{
  CHILD_EXITED,
  CHILD_SIGNALED,
  CHILD_TIMED_OUT,
  CHILD_OUT_OF_MEMORY,
  /* It was stopped for writing more than the limit.  */
  CHILD_FLOODED
};

struct child_request
{
  char *const *command;
  /* Run it in the workspace, rather than in our own folder.  */
  bool in_workspace;
  /* A file, so that a program that does not read can block nobody.  */
  const char *input;
  int64_t milliseconds;
  long kib; /* Or 0 for no limit.  */
  size_t output_size;
};

/* Starts zeroed, and keeps its memory from one run to the next.  */
struct child
{
  enum child_end end;
  int code; /* The exit status or the signal.  */
  int64_t milliseconds;
  long kib;
  /* Its standard output; and its standard error, without the middle if that is
     long.  */
  struct vector output, errors;
};

/* Return 0, or the errno that kept the program from running: EINTR if a signal
   has asked us to end.  */
int child_run (struct child *child, const struct child_request *request);

static inline struct slice
child_errors (const struct child *child)
{
  const char *start = child->errors.count > 0 ? child->errors.items : "";
  return (struct slice){ start, start + child->errors.count };
}

#endif
