/* The processes that a solution starts, as Linux's /proc shows them.
   Elsewhere none is found: each seems to sleep, and none is killed.  */

#ifndef MINE_JUDGE_PROCESS_PROCESSES_H
#define MINE_JUDGE_PROCESS_PROCESSES_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct usage
{
  int64_t cpu_milliseconds;
  /* Resident, in the largest process.  */
  long kib;
  /* Some thread is running, or is waiting for a CPU; and some is blocked in the
     kernel, as by a disk or by vfork.  */
  bool is_busy, is_blocked;
  /* The first thread that is busy, or else the last.  */
  pid_t thread;
};

/* Add the process PID and its descendants to *USAGE.  */
void processes_measure (pid_t pid, struct usage *usage);

/* What to give to kill, so that a signal goes to the thread of PID that does
   the work, and not to a first one that waits for it.  */
pid_t processes_working_thread (pid_t pid);

/* From now on, become the parent of descendants that lose theirs.  */
void processes_adopt (void);

/* Kill and reap all that were adopted from a solution.  */
void processes_kill_adopted (void);

#endif
