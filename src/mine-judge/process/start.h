/* Starting a command, without a shell, in a process group that cannot outlive
   us.  */

#ifndef MINE_JUDGE_PROCESS_START_H
#define MINE_JUDGE_PROCESS_START_H

#include <sys/types.h>

#include "mine-judge/util/memory.h"

/* A command and its surroundings.  All but WORDS may be zero.  */
struct launch
{
  char *const *words;
  /* Words of the form NAME=VALUE, to add to the environment.  */
  struct vector variables;
  /* Unless null: our own variables whose names start so are left out.  */
  const char *dropped_prefix;
  /* The folder to run in, instead of ours.  */
  const char *folder;
  /* Limits on the stack and on the size of a file, instead of ours.  */
  long stack_kib, file_kib;
  /* The signal on which it prints its stack.  It does not ignore that, even if
     we do.  */
  int stack_signal;
};

/* The leader of a new process group.  It does nothing but kill the group when
   PIPE_WRITER is closed, as happens even if we are killed.  */
struct guard
{
  pid_t pid;
  int pipe_writer;
};

/* Those that return an int return 0 or an errno.  */

/* A pipe that no command inherits.  */
int start_pipe (int *reader, int *writer);

/* After a success, the caller must close the pipe and reap the guard.  */
int start_guard (struct guard *guard);

/* Start LAUNCH in the process GROUP, with the three standard STREAMS.  If *PID
   becomes positive, the caller must reap it, also after an error.  Set
   *IS_REFUSED if the error is that its file is missing or is no program.  */
int start_command (const struct launch *launch, const int streams[3],
                   pid_t group, pid_t *pid, bool *is_refused);

/* The file that the command NAME stands for, or an empty name.  */
struct short_string start_find_command (const char *name);

/* Whether the system lets a command have a stack of KIB.  */
bool start_allows_stack (long kib);

#endif
