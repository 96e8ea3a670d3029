#include <config.h>

#include "mine-judge/process/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mine-judge/process/signals.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/words.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

/* Words: the folders that exist, for their removal on exit.  */
static struct vector folders;

/* A solution may have nested folders more deeply than nftw can follow, which
   rm must cope with.  It may also have taken away our rights to them.  */
static const char remove_script[]
    = "PATH=$PATH:/bin:/usr/bin; exec 2>/dev/null;"
      " rm -rf \"$0\" || { chmod -R u+rwx \"$0\"; rm -rf \"$0\"; }";

static void
remove_folder (const char *name)
{
  /* Most are empty.  This also takes a link that was put in their place.  */
  if (remove (name) == 0)
    return;
  const pid_t pid = fork ();
  if (pid == 0)
    {
      execl ("/bin/sh", "sh", "-c", remove_script, name, (char *)NULL);
      _exit (EXIT_FAILURE);
    }
  if (pid > 0)
    waitpid (pid, NULL, 0);
}

void
workspace_close (const char *folder)
{
  char **names = folders.items;
  for (size_t i = 0; i < folders.count; i++)
    if (names[i] == folder)
      {
        remove_folder (names[i]);
        free (names[i]);
        names[i] = names[--folders.count];
        signals_release ();
        return;
      }
}

static void
close_all (void)
{
  while (folders.count > 0)
    workspace_close (words_at (&folders, folders.count - 1));
}

const char *
workspace_open_in (const char *parent)
{
  static bool closes_at_exit;
  closes_at_exit = closes_at_exit || atexit (close_all) == 0;

  char *folder = string_printf ("%s/mine-judge.XXXXXX", parent);
  signals_hold ();
  words_take (&folders, folder);
  if (mkdtemp (folder))
    return folder;
  int error = errno;
  folders.count--;
  free (folder);
  signals_release ();
  errno = error;
  return NULL;
}

const char *
workspace_open (void)
{
  const char *parent = getenv ("TMPDIR");
  if (!parent || !*parent)
    parent = "/tmp";
  const struct short_string real = file_real_name (parent);
  const char *folder = *real.text ? workspace_open_in (real.text) : NULL;
  if (!folder)
    message (_ ("cannot make a temporary folder in '%s': %s"),
             quote (parent).text, strerror (errno));
  return folder;
}

int
workspace_nameless_file (const char *folder)
{
  struct short_string name = short_printf ("%s/file.XXXXXX", folder);
  int fd = mkstemp (name.text);
  if (fd >= 0)
    {
      unlink (name.text);
      fcntl (fd, F_SETFD, FD_CLOEXEC);
    }
  return fd;
}
