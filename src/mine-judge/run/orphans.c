#include <config.h>

#include "mine-judge/run/orphans.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef HAVE_SYS_PRCTL_H
# include <sys/prctl.h>
#endif

static bool adopting;

static bool
has_children (void)
{
  siginfo_t info;
  return waitid (P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

void
orphans_adopt (void)
{
#ifdef PR_SET_CHILD_SUBREAPER
  /* A shell can leave us children of its own, which are not ours to kill.  */
  adopting = !has_children () && prctl (PR_SET_CHILD_SUBREAPER, 1UL) == 0;
#endif
}

/* One of our children, or 0 if that cannot be found out.  */
static pid_t
any_child (void)
{
  char text[64];
  snprintf (text, sizeof text, "/proc/self/task/%ld/children",
            (long)getpid ());
  FILE *list = fopen (text, "r");
  if (!list)
    return 0;
  pid_t pid
      = fgets (text, sizeof text, list) ? (pid_t)strtol (text, NULL, 10) : 0;
  fclose (list);
  return pid;
}

void
orphans_kill (void)
{
  for (pid_t pid; adopting && has_children () && (pid = any_child ()) > 0
                  && kill (pid, SIGKILL) == 0;)
    waitpid (pid, NULL, 0);
}
