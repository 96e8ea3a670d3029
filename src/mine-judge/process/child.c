#include <config.h>

#include "mine-judge/process/child.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mine-judge/process/processes.h"
#include "mine-judge/process/signals.h"
#include "mine-judge/util/memory.h"
#include "support/system.h"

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
  /* The time in which a run is blocked counts for this part.  */
  BLOCKED_DIVISOR = 5,
  /* Whatever it does, a run may take this many times its limit, and a little
     more, on the clock.  */
  MOST_SLOWDOWN = 20,
  SPARE_MILLISECONDS = 5000,
  /* The time on the clock in which it may print its stack.  */
  MILLISECONDS_FOR_STACK = 5000,
  /* The bytes that are kept at each end of standard error.  */
  ERRORS_KEPT = 32 * 1024,
  /* What a process may add to its memory between fork and exec, as it maps
     our code again: so much, and one part in so many of what it has.  */
  STARTING_KIB = 1024,
  STARTING_PARTS = 16
};

/* The time of a run, in milliseconds.  */
struct stopwatch
{
  int64_t last_tick;
  /* Without our own stops; and the part of that in which the run slept.  */
  int64_t elapsed, asleep;
};

static void
close_all (int fds[STREAMS])
{
  for (size_t i = 0; i < STREAMS; i++)
    if (fds[i] >= 0)
      close (fds[i]);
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
        bytes_add (i == ERRORS ? &child->errors : &child->output,
                   (struct slice){ block, block + size });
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

/* The process is left unreaped, which keeps its number from being given to a
   stranger before we have killed it.  */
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
  watch->asleep += usage.is_busy      ? 0
                   : usage.is_blocked ? tick / BLOCKED_DIVISOR
                                      : tick;

  int64_t used = usage.cpu_milliseconds + watch->asleep;
  child->milliseconds = used < watch->elapsed ? used : watch->elapsed;
  child->clock_milliseconds = watch->elapsed;
  child->kib = usage.kib > child->kib ? usage.kib : child->kib;
}

static void
enforce_limits (struct child *child, const struct child_request *request,
                const struct stopwatch *watch)
{
  if (request->kib > 0 && child->kib > request->kib)
    child->end = CHILD_OUT_OF_MEMORY;
  else if (child->output.count > request->output_size)
    child->end = CHILD_FLOODED;
  else if (child->milliseconds > request->milliseconds
           || (watch->elapsed - SPARE_MILLISECONDS) / MOST_SLOWDOWN
                  > request->milliseconds
           || (request->deadline
               && system_milliseconds () >= request->deadline))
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

/* Kill what is left of the process PID and of its GROUP, and return what the
   process has used.  */
static struct usage
reap (struct child *child, pid_t pid, pid_t group)
{
  int status = 0;
  struct rusage used = { 0 };
  struct rusage idle = { 0 };
  kill (-group, SIGKILL);
  if (pid > 0)
    {
      kill (pid, SIGKILL);
      wait4 (pid, &status, 0, &used);
    }
  wait4 (group, NULL, 0, &idle);
  processes_kill_adopted ();
  if (child->end == CHILD_EXITED && WIFSIGNALED (status))
    child->end = CHILD_SIGNALED;
  child->code
      = WIFSIGNALED (status) ? WTERMSIG (status) : WEXITSTATUS (status);

  /* A process starts with a copy of our memory, as the idle guard did.  That
     hides a lower peak of its own, of which only the measurements tell.  */
  long hidden
      = peak_kib (&idle) + STARTING_KIB + peak_kib (&idle) / STARTING_PARTS;
  return (struct usage){
    .cpu_milliseconds
    = (int64_t)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000
      + (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000,
    .kib = peak_kib (&used) > hidden ? peak_kib (&used) : 0,
    .is_busy = true
  };
}

/* The process PID has timed out.  Make it print its stack, and keep only
   that.  */
static void
collect_stack (struct child *child, const struct child_request *request,
               pid_t pid, int readers[STREAMS])
{
  const int64_t deadline = system_milliseconds () + MILLISECONDS_FOR_STACK;
  child->output.count = child->errors.count = 0;
  kill (processes_working_thread (pid), request->launch.stack_signal);
  while (!has_ended (pid) && !signals_interrupted ()
         && system_milliseconds () < deadline
         && child->output.count <= request->output_size
         && !(request->stack_end
              && slice_find (slice_of (&child->output), request->stack_end)))
    {
      await_event (readers);
      collect (child, readers);
    }
}

/* Follow the process PID, of GROUP, to its end.  */
static void
follow (struct child *child, const struct child_request *request, pid_t pid,
        pid_t group, int readers[STREAMS])
{
  struct stopwatch watch = { .last_tick = system_milliseconds () };
  for (bool first = true; child->end == CHILD_EXITED && !signals_interrupted ()
                          && !has_ended (pid);
       first = false)
    {
      await_event (readers);
      signals_pause_with (group);
      if (first
          || system_milliseconds () - watch.last_tick >= TICK_MILLISECONDS)
        {
          struct usage usage = { 0 };
          processes_measure (pid, &usage);
          record_usage (child, &watch, usage);
        }
      collect (child, readers);
      enforce_limits (child, request, &watch);
    }
  if (child->end == CHILD_TIMED_OUT && request->launch.stack_signal)
    collect_stack (child, request, pid, readers);
  int64_t measured = child->milliseconds;
  record_usage (child, &watch, reap (child, pid, group));
  child->milliseconds
      = measured > child->milliseconds ? measured : child->milliseconds;

  /* Where a stray process cannot be killed, it may write on for ever.  */
  for (int blocks = 0; blocks < 32 && collect (child, readers); blocks++)
    continue;
  enforce_limits (child, request, &watch);
}

/* Return 0 or an errno.  */
static int
run_in_group (struct child *child, const struct child_request *request,
              pid_t group)
{
  int readers[STREAMS] = { -1, -1 };
  int writers[STREAMS] = { -1, -1 };
  int input = request->input ? fcntl (request->input, F_DUPFD_CLOEXEC, 0)
                             : open ("/dev/null", O_RDONLY | O_CLOEXEC);
  int error = input < 0 ? errno : 0;
  for (size_t i = 0; i < STREAMS && !error; i++)
    if ((error = start_pipe (&readers[i], &writers[i])) == 0)
      {
        fcntl (readers[i], F_SETFL, O_NONBLOCK);
        error = readers[i] < FD_SETSIZE ? 0 : EMFILE;
      }

  pid_t pid = 0;
  if (!error)
    error = start_command (&request->launch,
                           (int[]){ input, writers[OUTPUT], writers[ERRORS] },
                           group, &pid, &child->is_refused);
  close (input);
  close_all (writers);
  if (error)
    reap (child, pid, group);
  else
    follow (child, request, pid, group, readers);
  close_all (readers);
  return error;
}

int
child_run (struct child *child, const struct child_request *request)
{
  child_clear (child);
  processes_adopt ();
  signals_hold ();
  struct guard guard;
  int error = signals_interrupted () ? EINTR : start_guard (&guard);
  if (!error)
    {
      error = run_in_group (child, request, guard.pid);
      close (guard.pipe_writer);
    }
  signals_release ();
  if (error || signals_interrupted ())
    child->end = CHILD_NOT_STARTED;
  return signals_interrupted () ? EINTR : error;
}
