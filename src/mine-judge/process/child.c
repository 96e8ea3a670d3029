#include <config.h>

#include "mine-judge/process/child.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mine-judge/memory.h"
#include "mine-judge/process/processes.h"
#include "mine-judge/process/signals.h"
#include "mine-judge/process/workspace.h"
#include "support/system.h"

#if !HAVE_DECL_ENVIRON
extern char **environ;
#endif

enum
{
  OUTPUT,
  ERRORS,
  STREAMS
};

enum
{
  /* How often a run is measured.  A longer interval than the longest means
     that we were stopped or starved.  */
  TICK_MILLISECONDS = 20,
  LONGEST_TICK_MILLISECONDS = 60,
  /* The bytes that are kept at each end of standard error.  */
  ERRORS_KEPT = 32 * 1024
};

/* The time of a run, in milliseconds.  */
struct stopwatch
{
  int64_t last_tick;
  /* Without our own stops; and the part of that in which the run slept.  */
  int64_t elapsed, asleep;
};

/* Return 0 or an errno.  */
static int
open_pipe (int *reader, int *writer)
{
  int ends[2];
  if (pipe (ends) != 0)
    return errno;
  *reader = ends[0];
  *writer = ends[1];
  fcntl (*reader, F_SETFL, O_NONBLOCK);
  fcntl (*reader, F_SETFD, FD_CLOEXEC);
  fcntl (*writer, F_SETFD, FD_CLOEXEC);
  return *reader < FD_SETSIZE ? 0 : EMFILE;
}

static void
close_all (int fds[STREAMS])
{
  for (size_t i = 0; i < STREAMS; i++)
    if (fds[i] >= 0)
      close (fds[i]);
}

/* Unlike execvp, posix_spawnp hands no file to a shell.  */
static int
spawn (const struct child_request *request, const int writers[STREAMS],
       pid_t *pid)
{
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  must_allocate (posix_spawn_file_actions_init (&actions) == 0
                 && posix_spawn_file_actions_addopen (
                        &actions, STDIN_FILENO, request->input, O_RDONLY, 0)
                        == 0
                 && posix_spawn_file_actions_adddup2 (
                        &actions, writers[OUTPUT], STDOUT_FILENO)
                        == 0
                 && posix_spawn_file_actions_adddup2 (
                        &actions, writers[ERRORS], STDERR_FILENO)
                        == 0
                 && posix_spawnattr_init (&attributes) == 0);
  posix_spawnattr_setflags (&attributes,
                            POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  posix_spawnattr_setsigmask (&attributes, signals_usual_mask ());
  int error = posix_spawnp (pid, request->command[0], &actions, &attributes,
                            request->command, environ);
  posix_spawnattr_destroy (&attributes);
  posix_spawn_file_actions_destroy (&actions);
  return error;
}

/* posix_spawn has no portable way to change the folder, so we go there.  */
static int
spawn_in_workspace (const struct child_request *request,
                    const int writers[STREAMS], pid_t *pid)
{
  int home = open (".", O_RDONLY | O_CLOEXEC);
  if (home < 0)
    return errno;
  int error = chdir (workspace_folder ()) == 0 ? spawn (request, writers, pid)
                                               : errno;
  if (fchdir (home) != 0 && !error)
    error = errno;
  close (home);
  return error;
}

static void
drop_middle (struct vector *errors)
{
  char *bytes = errors->items;
  if (errors->count <= 4 * ERRORS_KEPT)
    return;
  memmove (bytes + ERRORS_KEPT, bytes + errors->count - ERRORS_KEPT,
           ERRORS_KEPT);
  bytes[ERRORS_KEPT] = '\n';
  errors->count = 2 * ERRORS_KEPT;
}

/* Read a block from each of the READERS, closing those that end.  Return
   whether there was any.  */
static bool
collect (struct child *child, int readers[STREAMS])
{
  bool any = false;
  for (size_t i = 0; i < STREAMS; i++)
    {
      char block[64 * 1024];
      ssize_t size
          = readers[i] < 0 ? -1 : read (readers[i], block, sizeof block);
      any |= size > 0;
      if (size > 0)
        must_allocate (
            VECTOR_APPEND (i == ERRORS ? &child->errors : &child->output,
                           block, (size_t)size));
      else if (size == 0)
        {
          close (readers[i]);
          readers[i] = -1;
        }
    }
  drop_middle (&child->errors);
  return any;
}

/* Wait for output, a signal or the next tick.  */
static void
await_event (const int readers[STREAMS])
{
  fd_set ready;
  FD_ZERO (&ready);
  for (size_t i = 0; i < STREAMS; i++)
    if (readers[i] >= 0)
      FD_SET ((unsigned)readers[i], &ready);
  /* While output is ready, only the first call would let a signal in.  */
  pselect (0, NULL, NULL, NULL, &(struct timespec){ 0 },
           signals_usual_mask ());
  pselect (FD_SETSIZE, &ready, NULL, NULL,
           &(struct timespec){ .tv_nsec = TICK_MILLISECONDS * 1000000L },
           signals_usual_mask ());
}

/* The process is left unreaped, which keeps its group's number from being
   given to a stranger before the group is killed.  */
static bool
has_ended (pid_t pid)
{
  siginfo_t info = { 0 };
  return waitid (P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0
         && info.si_pid == pid;
}

/* Bring the time and the memory of CHILD up to date with USAGE.  */
static void
record_usage (struct child *child, struct stopwatch *watch, struct usage usage)
{
  int64_t now = system_milliseconds ();
  int64_t tick = now - watch->last_tick;
  tick = tick < LONGEST_TICK_MILLISECONDS ? tick : LONGEST_TICK_MILLISECONDS;
  watch->last_tick = now;
  watch->elapsed += tick;
  watch->asleep += usage.is_busy ? 0 : tick;

  int64_t used = usage.cpu_milliseconds + watch->asleep;
  child->milliseconds = used < watch->elapsed ? used : watch->elapsed;
  child->kib = usage.kib > child->kib ? usage.kib : child->kib;
}

static void
enforce_limits (struct child *child, const struct child_request *request)
{
  if (request->kib > 0 && child->kib > request->kib)
    child->end = CHILD_OUT_OF_MEMORY;
  else if (child->output.count > request->output_size)
    child->end = CHILD_FLOODED;
  else if (child->milliseconds > request->milliseconds)
    child->end = CHILD_TIMED_OUT;
}

static long
peak_kib (const struct rusage *usage)
{
#ifdef __APPLE__
  return usage->ru_maxrss / 1024;
#else
  return usage->ru_maxrss;
#endif
}

/* Kill what is left of the process PID, and return what it has used.  */
static struct usage
reap (struct child *child, pid_t pid)
{
  int status = 0;
  struct rusage used = { 0 };
  kill (-pid, SIGKILL);
  kill (pid, SIGKILL);
  wait4 (pid, &status, 0, &used);
  processes_kill_adopted ();
  if (child->end == CHILD_EXITED && WIFSIGNALED (status))
    child->end = CHILD_SIGNALED;
  child->code
      = WIFSIGNALED (status) ? WTERMSIG (status) : WEXITSTATUS (status);

  /* A process starts with its parent's peak, so a lower one of its own is
     hidden, and only the measurements tell of it.  */
  struct rusage own;
  getrusage (RUSAGE_SELF, &own);
  return (struct usage){
    .cpu_milliseconds
    = (int64_t)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000
      + (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000,
    .kib = peak_kib (&used) > peak_kib (&own) ? peak_kib (&used) : 0,
    .is_busy = true
  };
}

/* Follow the process PID to its end.  */
static void
follow (struct child *child, const struct child_request *request, pid_t pid,
        int readers[STREAMS])
{
  struct stopwatch watch = { .last_tick = system_milliseconds () };
  for (bool first = true; child->end == CHILD_EXITED && !signals_interrupted ()
                          && !has_ended (pid);
       first = false)
    {
      await_event (readers);
      signals_pause_with (pid);
      if (first
          || system_milliseconds () - watch.last_tick >= TICK_MILLISECONDS)
        {
          struct usage usage = { 0 };
          processes_measure (pid, &usage);
          record_usage (child, &watch, usage);
        }
      collect (child, readers);
      enforce_limits (child, request);
    }
  int64_t measured = child->milliseconds;
  record_usage (child, &watch, reap (child, pid));
  child->milliseconds
      = measured > child->milliseconds ? measured : child->milliseconds;

  /* Where a stray process cannot be killed, it may write on for ever.  */
  for (int blocks = 0; blocks < 32 && collect (child, readers); blocks++)
    continue;
  enforce_limits (child, request);
}

int
child_run (struct child *child, const struct child_request *request)
{
  child->end = CHILD_EXITED;
  child->milliseconds = child->kib = 0;
  child->output.count = child->errors.count = 0;
  processes_adopt ();
  /* Shrinking a crash would leave hundreds of core files.  */
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });

  int readers[STREAMS] = { -1, -1 };
  int writers[STREAMS] = { -1, -1 };
  pid_t pid = 0;
  int error = signals_interrupted () ? EINTR : 0;
  for (size_t i = 0; i < STREAMS && !error; i++)
    error = open_pipe (&readers[i], &writers[i]);
  if (!error)
    error = (request->in_workspace ? spawn_in_workspace
                                   : spawn) (request, writers, &pid);
  close_all (writers);
  if (pid > 0)
    follow (child, request, pid, readers);
  close_all (readers);
  return signals_interrupted () ? EINTR : error;
}
