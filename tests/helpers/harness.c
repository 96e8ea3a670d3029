/* Surroundings for a program that a POSIX shell cannot set up.  Each mode
   passes on its own standard input and the program's exit status.

   Usage: harness trickle PROGRAM...    non-blocking input, a byte at a time
          harness clog PROGRAM...       non-blocking output that fills up
          harness terminal PROGRAM...   all three streams on a terminal, whose
                                        width is HARNESS_COLUMNS if that is set
          harness foreground PROGRAM... SIGINT and SIGPIPE are not ignored
          harness large PROGRAM...      started by a process of 100 MiB
          harness locale                succeed if the locale exists  */

#include <config.h>

#include <fcntl.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum
{
  LARGE = 100 << 20,
  SKIP = 77,
  BROKEN = 99,
  SECONDS_UNTIL_HUNG = 60
};

/* Start COMMAND with THEIRS as its streams FIRST to LAST, and without OURS. */
static pid_t
start (char **command, int ours, int theirs, int first, int last)
{
  pid_t pid = fork ();
  if (pid == 0)
    {
      for (int fd = first; fd <= last; fd++)
        dup2 (theirs, fd);
      close (ours);
      close (theirs);
      alarm (SECONDS_UNTIL_HUNG);
      execvp (command[0], command);
      _exit (BROKEN);
    }
  close (theirs);
  return pid;
}

static int
finish (pid_t pid)
{
  int status;
  return pid > 0 && waitpid (pid, &status, 0) == pid && WIFEXITED (status)
             ? WEXITSTATUS (status)
             : BROKEN;
}

static void
copy (int from, int to, size_t step, int pause)
{
  char block[4096];
  for (ssize_t size; (size = read (from, block, step)) > 0
                     && write (to, block, (size_t)size) == size;)
    poll (NULL, 0, pause);
}

static int
trickle (char **command)
{
  int ends[2];
  if (pipe (ends) != 0)
    return BROKEN;
  fcntl (ends[0], F_SETFL, O_NONBLOCK);
  pid_t pid = start (command, ends[1], ends[0], STDIN_FILENO, STDIN_FILENO);
  signal (SIGPIPE, SIG_IGN);
  copy (STDIN_FILENO, ends[1], 1, 1);
  close (ends[1]);
  return finish (pid);
}

static int
clog_output (char **command)
{
  int ends[2];
  if (pipe (ends) != 0)
    return BROKEN;
  fcntl (ends[1], F_SETFL, O_NONBLOCK);
  pid_t pid = start (command, ends[0], ends[1], STDOUT_FILENO, STDOUT_FILENO);
  /* Let the writer get ahead, however slow it is.  */
  for (int held = 0, before = -1; held != before; poll (NULL, 0, 50))
    {
      before = held;
      poll (&(struct pollfd){ .fd = ends[0], .events = POLLIN }, 1, -1);
      ioctl (ends[0], FIONREAD, &held);
    }
  copy (ends[0], STDOUT_FILENO, 4096, 0);
  return finish (pid);
}

/* The terminal stays open, as if nobody typed Ctrl-D.  */
static int
terminal (char **command)
{
  int master = posix_openpt (O_RDWR | O_NOCTTY);
  const char *name
      = master >= 0 && grantpt (master) == 0 && unlockpt (master) == 0
            ? ptsname (master)
            : NULL;
  int slave = name ? open (name, O_RDWR | O_NOCTTY) : -1;
  struct termios modes;
  if (slave < 0 || tcgetattr (slave, &modes) != 0)
    return SKIP;
  modes.c_lflag &= ~(tcflag_t)ECHO;
  modes.c_oflag &= ~(tcflag_t)OPOST;
  tcsetattr (slave, TCSANOW, &modes);
  const char *columns = getenv ("HARNESS_COLUMNS");
  if (columns)
    ioctl (slave, TIOCSWINSZ,
           &(struct winsize){ .ws_col
                              = (unsigned short)strtol (columns, NULL, 10) });

  pid_t pid = start (command, master, slave, STDIN_FILENO, STDERR_FILENO);
  copy (STDIN_FILENO, master, 4096, 0);
  copy (master, STDOUT_FILENO, 4096, 0);
  return finish (pid);
}

int
main (int argc, char **argv)
{
  if (argc == 2 && strcmp (argv[1], "locale") == 0)
    return setlocale (LC_ALL, "") == NULL;
  if (argc < 3)
    return BROKEN;
  if (strcmp (argv[1], "trickle") == 0)
    return trickle (argv + 2);
  if (strcmp (argv[1], "clog") == 0)
    return clog_output (argv + 2);
  if (strcmp (argv[1], "terminal") == 0)
    return terminal (argv + 2);
  volatile char *large
      = strcmp (argv[1], "large") == 0 ? malloc (LARGE) : NULL;
  for (size_t i = 0; large && i < LARGE; i += 999)
    large[i] = 1;
  alarm (SECONDS_UNTIL_HUNG);
  signal (SIGINT, SIG_DFL);
  signal (SIGPIPE, SIG_DFL);
  execvp (argv[2], argv + 2);
  free ((void *)large);
  return BROKEN;
}
