#include <config.h>

#include "mine-judge/process/signals.h"

#include <stddef.h>

#include "support/attributes.h"

static const int watched[]
    = { SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM, SIGTSTP };

static struct sigaction usual_actions[COUNT_OF (watched)];
static sigset_t usual_mask;
static size_t holds;
static volatile sig_atomic_t fatal_signal, stop_wanted;

static void
note_signal (int number)
{
  if (number == SIGTSTP)
    stop_wanted = true;
  else if (number != SIGCHLD)
    fatal_signal = number;
}

void
signals_hold (void)
{
  if (holds++ > 0)
    return;
  struct sigaction action = { .sa_handler = note_signal };
  sigemptyset (&action.sa_mask);
  for (size_t i = 0; i < COUNT_OF (watched); i++)
    sigaddset (&action.sa_mask, watched[i]);
  sigprocmask (SIG_BLOCK, &action.sa_mask, &usual_mask);
  sigdelset (&usual_mask, SIGCHLD);

  /* Under nohup, say, a signal stays ignored.  */
  for (size_t i = 0; i < COUNT_OF (watched); i++)
    if (sigaction (watched[i], NULL, &usual_actions[i]) == 0
        && (usual_actions[i].sa_handler != SIG_IGN || watched[i] == SIGCHLD))
      sigaction (watched[i], &action, NULL);
}

void
signals_release (void)
{
  if (--holds > 0)
    return;
  for (size_t i = 0; i < COUNT_OF (watched); i++)
    sigaction (watched[i], &usual_actions[i], NULL);
  if (fatal_signal)
    raise ((int)fatal_signal);
  sigprocmask (SIG_SETMASK, &usual_mask, NULL);
}

const sigset_t *
signals_usual_mask (void)
{
  return &usual_mask;
}

bool
signals_interrupted (void)
{
  return fatal_signal != 0;
}

void
signals_pause_with (pid_t group)
{
  if (!stop_wanted)
    return;
  stop_wanted = false;
  kill (-group, SIGSTOP);
  raise (SIGSTOP);
  kill (-group, SIGCONT);
}
