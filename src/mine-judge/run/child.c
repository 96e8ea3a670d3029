#include <config.h>

#include "mine-judge/run/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mine-judge/run/orphans.h"
#include "support/attributes.h"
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

static const int fatal_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };

/* During a run, signals are let in only while it waits.  */
static sigset_t watched_signals;
static volatile sig_atomic_t in_run, fatal_signal;

static void
die_of (int number)
{
  signal (number, SIG_DFL);
  raise (number);
}

static void
on_signal (int number)
{
  if (number == SIGCHLD)
    return;
  fatal_signal = number;
  if (!in_run)
    die_of (number);
}

static void
watch_signal (int number)
{
  struct sigaction action = { .sa_handler = on_signal };
  sigemptyset (&action.sa_mask);
  sigaction (number, &action, NULL);
  sigaddset (&watched_signals, number);
}

void
child_prepare (void)
{
  sigemptyset (&watched_signals);
  watch_signal (SIGCHLD);
  for (size_t i = 0; i < COUNT_OF (fatal_signals); i++)
    {
      /* Under nohup, say, a signal stays ignored.  */
      struct sigaction before;
      if (sigaction (fatal_signals[i], NULL, &before) == 0
          && before.sa_handler != SIG_IGN)
        watch_signal (fatal_signals[i]);
    }

  orphans_adopt ();

  /* Shrinking a crash would leave hundreds of core files.  */
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
}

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
spawn (const struct child *child, const int writers[STREAMS],
       const sigset_t *mask, pid_t *pid)
{
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  int error = posix_spawn_file_actions_init (&actions);
  if (error)
    return error;

  const int streams[] = { [STDIN_FILENO] = child->input,
                          [STDOUT_FILENO] = writers[OUTPUT],
                          [STDERR_FILENO] = writers[ERRORS] };
  for (int fd = 0; fd <= STDERR_FILENO && !error; fd++)
    error = posix_spawn_file_actions_adddup2 (&actions, streams[fd], fd);
  if (!error && (error = posix_spawnattr_init (&attributes)) == 0)
    {
      posix_spawnattr_setflags (&attributes, POSIX_SPAWN_SETPGROUP
                                                 | POSIX_SPAWN_SETSIGMASK);
      posix_spawnattr_setsigmask (&attributes, mask);
      error = posix_spawnp (pid, child->command[0], &actions, &attributes,
                            child->command, environ);
      posix_spawnattr_destroy (&attributes);
    }
  posix_spawn_file_actions_destroy (&actions);
  return error;
}

static void
keep_tail (struct tail *tail, const char *bytes, size_t size)
{
  size_t fresh = size < sizeof tail->bytes ? size : sizeof tail->bytes;
  size_t old = tail->size < sizeof tail->bytes - fresh
                   ? tail->size
                   : sizeof tail->bytes - fresh;
  tail->cut |= old + fresh < tail->size + size;
  memmove (tail->bytes, tail->bytes + tail->size - old, old);
  memcpy (tail->bytes + old, bytes + size - fresh, fresh);
  tail->size = old + fresh;
}

/* Read a block from each of the READERS, closing those that end.  Return
   whether there was any.  Running out of memory sets *ERROR.  */
static bool
collect (struct child *child, int readers[STREAMS], int *error)
{
  bool any = false;
  for (size_t i = 0; i < STREAMS; i++)
    {
      char block[64 * 1024];
      ssize_t size
          = readers[i] < 0 ? -1 : read (readers[i], block, sizeof block);
      any |= size > 0;
      if (size == 0)
        {
          close (readers[i]);
          readers[i] = -1;
        }
      else if (size > 0 && i == ERRORS)
        keep_tail (&child->errors, block, (size_t)size);
      else if (size > 0
               && !growing_append (&child->output, block, (size_t)size))
        *error = ENOMEM;
    }
  return any;
}

/* Wait for output, a signal or the passing of MILLISECONDS.  */
static void
await_event (const int readers[STREAMS], int64_t milliseconds,
             const sigset_t *mask)
{
  fd_set ready;
  FD_ZERO (&ready);
  for (size_t i = 0; i < STREAMS; i++)
    if (readers[i] >= 0)
      FD_SET ((unsigned)readers[i], &ready);
  struct timespec limit = { .tv_sec = (time_t)(milliseconds / 1000),
                            .tv_nsec = (long)(milliseconds % 1000 * 1000000) };
  pselect (FD_SETSIZE, &ready, NULL, NULL, &limit, mask);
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

/* Follow the process PID to its end.  Return 0 or an errno.  */
static int
follow (struct child *child, pid_t pid, int readers[STREAMS],
        const sigset_t *mask)
{
  int64_t deadline = system_milliseconds () + child->milliseconds;
  int error = 0;
  bool ended = false;
  child->end = CHILD_EXITED;

  while (child->end == CHILD_EXITED && !error && !fatal_signal)
    {
      /* Its own children may hold the pipes open; don't wait for them.  */
      if (!ended && (ended = has_ended (pid)))
        kill (-pid, SIGKILL);
      bool any = collect (child, readers, &error);
      int64_t left = deadline - system_milliseconds ();
      if (child->output.size > child->output_limit)
        child->end = CHILD_FLOODED;
      else if (ended && (!any || left < -child->milliseconds))
        break;
      else if (!ended && left < 0)
        child->end = CHILD_TIMED_OUT;
      else if (!ended)
        await_event (readers, left + 1, mask);
    }

  int status = 0;
  kill (-pid, SIGKILL);
  kill (pid, SIGKILL);
  waitpid (pid, &status, 0);
  orphans_kill ();
  if (child->end == CHILD_EXITED && WIFSIGNALED (status))
    child->end = CHILD_SIGNALED;
  child->code
      = WIFSIGNALED (status) ? WTERMSIG (status) : WEXITSTATUS (status);
  return error;
}

int
child_run (struct child *child)
{
  child->output.size = 0;
  child->errors.size = 0;
  child->errors.cut = false;

  sigset_t usual_mask;
  sigprocmask (SIG_BLOCK, &watched_signals, &usual_mask);
  sigset_t waiting_mask = usual_mask;
  sigdelset (&waiting_mask, SIGCHLD);
  in_run = true;

  int readers[STREAMS] = { -1, -1 };
  int writers[STREAMS] = { -1, -1 };
  pid_t pid = 0;
  int error = 0;
  for (size_t i = 0; i < STREAMS && !error; i++)
    error = open_pipe (&readers[i], &writers[i]);
  if (!error)
    error = spawn (child, writers, &usual_mask, &pid);
  close_all (writers);
  if (!error)
    error = follow (child, pid, readers, &waiting_mask);
  close_all (readers);

  in_run = false;
  if (fatal_signal)
    die_of (fatal_signal);
  sigprocmask (SIG_SETMASK, &usual_mask, NULL);
  return error;
}
