/* Running a program once: without a shell, within limits, and so that none of
   its processes is left afterwards.

   The time of a run is that in which it computes or sleeps.  Time in which it
   waits for a CPU on a busy machine, or in which we are stopped, is left out,
   and several threads at once count as one.  So that every run ends, a part of
   the time in which it is blocked counts too, and the clock sets a far larger
   limit.  */

#ifndef MINE_JUDGE_PROCESS_CHILD_H
#define MINE_JUDGE_PROCESS_CHILD_H

#include <stdint.h>

#include "mine-judge/process/start.h"
#include "mine-judge/util/slice.h"

enum child_end
{
  CHILD_EXITED,
  CHILD_SIGNALED,
  CHILD_TIMED_OUT,
  CHILD_OUT_OF_MEMORY,
  /* It was stopped for writing more than the limit.  */
  CHILD_FLOODED,
  CHILD_NOT_STARTED
};

struct child_request
{
  struct launch launch;
  /* The descriptor of a file, so that a program that does not read can block
     nobody; or 0 for an empty input.  */
  int input;
  int64_t milliseconds;
  /* Unless 0: the time of system_milliseconds at which it times out
     anyway.  */
  int64_t deadline;
  long kib; /* Or 0 for no limit.  */
  size_t output_size;
  /* If the launch has a stack signal, that is sent at a time-out, and only
     what the run writes after it is kept.  The run then gets a few seconds to
     end or, unless this is null, to print this text.  */
  const char *stack_end;
};

/* Starts zeroed, and keeps its memory from one run to the next.  */
struct child
{
  enum child_end end;
  int code; /* The exit status or the signal.  */
  /* Its time; and that on the clock, which is longer on a busy machine.  */
  int64_t milliseconds, clock_milliseconds;
  long kib;
  /* Its standard output; and its standard error, without the middle if that is
     long.  */
  struct vector output, errors;
  /* Its file kept it from starting, and not a failed call of ours.  */
  bool is_refused;
};

/* Forget the last run.  */
static inline void
child_clear (struct child *child)
{
  *child = (struct child){ .output = child->output, .errors = child->errors };
  child->output.count = child->errors.count = 0;
}

/* Return 0, or the errno that kept the program from running: EINTR if a signal
   has asked us to end.  */
int child_run (struct child *child, const struct child_request *request);

static inline bool
child_succeeded (const struct child *child)
{
  return child->end == CHILD_EXITED && child->code == 0;
}

/* Whether it has ended by itself, with a status other than 0.  */
static inline bool
child_reported_failure (const struct child *child)
{
  return child->end == CHILD_EXITED && child->code != 0;
}

#endif
