#include <config.h>

#include "mine-judge/process/start.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef HAVE_SYS_PERSONALITY_H
# include <sys/personality.h>
#endif

#include "mine-judge/util/words.h"
#include "support/system.h"

int
start_pipe (int *reader, int *writer)
{
  int ends[2];
  if (pipe (ends) != 0)
    return errno;
  fcntl (*reader = ends[0], F_SETFD, FD_CLOEXEC);
  fcntl (*writer = ends[1], F_SETFD, FD_CLOEXEC);
  return 0;
}

int
start_guard (struct guard *guard)
{
  int reader = -1;
  int error = start_pipe (&reader, &guard->pipe_writer);
  if (error)
    return error;
  if ((guard->pid = fork ()) == 0)
    {
      char byte;
      close (guard->pipe_writer);
      if (read (reader, &byte, 1) == 0)
        kill (-getpid (), SIGKILL);
      _exit (EXIT_FAILURE);
    }
  /* Only we make the group: on macOS, a race for it is said to give EPERM.  */
  error = guard->pid > 0 && setpgid (guard->pid, guard->pid) == 0 ? 0 : errno;
  close (reader);
  if (error)
    close (guard->pipe_writer);
  if (error && guard->pid > 0)
    waitpid (guard->pid, NULL, 0);
  return error;
}

/* execvp would search too, but hands a file that is no program to a shell.  */
struct short_string
start_find_command (const char *name)
{
  if (strchr (name, '/'))
    return short_printf ("%s", name);
  const char *path = getenv ("PATH");
  for (path = path ? path : "/bin:/usr/bin";; path++)
    {
      int size = (int)strcspn (path, ":");
      const struct short_string file
          = short_printf ("%.*s%s%s", size, path, size ? "/" : "", name);
      struct stat status;
      if (stat (file.text, &status) == 0 && S_ISREG (status.st_mode)
          && access (file.text, X_OK) == 0)
        return file;
      if (!*(path += size))
        return (struct short_string){ "" };
    }
}

bool
start_allows_stack (long kib)
{
  struct rlimit limit;
  return getrlimit (RLIMIT_STACK, &limit) == 0
         && limit.rlim_max / 1024 >= (rlim_t)kib;
}

/* A soft limit of KIB, or as near to that as the hard one of LIMIT allows.  */
static const struct rlimit *
soft_limit_of (long kib, struct rlimit *limit)
{
  rlim_t wanted = (rlim_t)kib * 1024;
  limit->rlim_cur = wanted < limit->rlim_max ? wanted : limit->rlim_max;
  return limit;
}

extern char **environ; /* NOLINT(readability-redundant-declaration) */

static void
drop_variables (const char *prefix)
{
  char **kept = environ;
  for (char **variable = environ; *variable; variable++)
    if (strncmp (*variable, prefix, strlen (prefix)) != 0)
      *kept++ = *variable;
  *kept = NULL;
}

/* In a new process, make all ready for LAUNCH.  False with errno set.  */
static bool
prepare (const struct launch *launch, const int streams[3])
{
  for (int fd = 0; fd < 3; fd++)
    if (dup2 (streams[fd], fd) < 0)
      return false;
  if (launch->dropped_prefix)
    drop_variables (launch->dropped_prefix);
  for (size_t i = 0; i < launch->variables.count; i++)
    if (putenv (words_at (&launch->variables, i)) != 0)
      return false;

  /* Shrinking a crash would leave hundreds of core files.  */
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  struct rlimit limit;
  if (launch->stack_kib > 0 && getrlimit (RLIMIT_STACK, &limit) == 0)
    setrlimit (RLIMIT_STACK, soft_limit_of (launch->stack_kib, &limit));
  if (launch->file_kib > 0 && getrlimit (RLIMIT_FSIZE, &limit) == 0)
    setrlimit (RLIMIT_FSIZE, soft_limit_of (launch->file_kib, &limit));
#ifdef HAVE_SYS_PERSONALITY_H
  /* Runs then repeat exactly.  And older sanitizers cannot start where
     addresses have 32 random bits.  */
  personality ((unsigned)personality (0xffffffff) | ADDR_NO_RANDOMIZE);
#endif

  if (launch->stack_signal)
    signal (launch->stack_signal, SIG_DFL);
  sigset_t none;
  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);
  return !launch->folder || chdir (launch->folder) == 0;
}

/* Whether the errno ERROR of exec tells of the machine, not of the file.  */
static bool
is_shortage (int error)
{
  return error == EAGAIN || error == ENOMEM || error == EMFILE
         || error == ENFILE || error == EIO;
}

int
start_command (const struct launch *launch, const int streams[3], pid_t group,
               pid_t *pid, bool *is_refused)
{
  /* The new process sends its errno through a pipe, which exec closes.  A
     refusal is sent as a negative one.  */
  int reader = -1;
  int writer = -1;
  const struct short_string file = start_find_command (launch->words[0]);
  int error = *file.text ? start_pipe (&reader, &writer) : -ENOENT;
  if (!error)
    {
      if ((*pid = fork ()) == 0)
        {
          bool is_ready = setpgid (0, group) == 0 && prepare (launch, streams);
          if (is_ready)
            execv (file.text, launch->words);
          error = is_ready && !is_shortage (errno) ? -errno : errno;
          system_write (writer, (const char *)&error, sizeof error);
          _exit (EXIT_FAILURE);
        }
      error = *pid < 0 ? errno : 0;
      close (writer);
      if (read (reader, &error, sizeof error) < 0)
        error = errno;
      close (reader);
    }
  *is_refused = error < 0;
  return abs (error);
}
