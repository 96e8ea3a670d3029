#include <config.h>

#include "mine-judge/process/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mine-judge/memory.h"
#include "mine-judge/process/signals.h"
#include "mine-judge/process/words.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

static struct vector folders;

/* nftw passes no context.  */
static bool has_changed;

/* A solution may have taken away our rights to the folders that it made.  */
static int
remove_entry (const char *name, const struct stat *status, int type,
              struct FTW *where)
{
  (void)where;
  if ((type == FTW_D || type == FTW_DNR) && (~status->st_mode & S_IRWXU))
    has_changed |= chmod (name, S_IRWXU) == 0;
  has_changed |= remove (name) == 0;
  return 0;
}

void
workspace_close (void)
{
  char *folder = words_at (&folders, --folders.count);
  /* Each pass unlocks or empties some folders for the next.  */
  do
    {
      has_changed = false;
      nftw (folder, remove_entry, WORKSPACE_OPEN_FOLDERS,
            FTW_PHYS | FTW_MOUNT);
    }
  while (has_changed);
  free (folder);
  signals_release ();
}

static void
close_all (void)
{
  while (folders.count > 0)
    workspace_close ();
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
  char *absolute = realpath (parent, NULL);
  const char *folder = absolute ? workspace_open_in (absolute) : NULL;
  if (!folder)
    message (_ ("cannot make a temporary folder in '%s': %s"),
             quote (parent).text, strerror (errno));
  free (absolute);
  return folder;
}

int
workspace_nameless_file (const char *folder)
{
  char *name = string_printf ("%s/file.XXXXXX", folder);
  int fd = mkstemp (name);
  if (fd >= 0)
    {
      unlink (name);
      fcntl (fd, F_SETFD, FD_CLOEXEC);
    }
  free (name);
  return fd;
}
