#include <config.h>

#include "mine-judge/process/workspace.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mine-judge/memory.h"
#include "mine-judge/process/signals.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

static char *folder;

static int
remove_entry (const char *name, const struct stat *status, int type,
              struct FTW *where)
{
  (void)status;
  (void)type;
  (void)where;
  remove (name);
  return 0;
}

void
workspace_close (void)
{
  if (!folder)
    return;
  nftw (folder, remove_entry, WORKSPACE_OPEN_FOLDERS,
        FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
  free (folder);
  folder = NULL;
  signals_release ();
}

bool
workspace_open (void)
{
  static bool closes_at_exit;
  closes_at_exit = closes_at_exit || atexit (workspace_close) == 0;

  const char *parent = getenv ("TMPDIR");
  if (!parent || !*parent)
    parent = "/tmp";
  char *absolute = realpath (parent, NULL);
  char *name
      = string_printf ("%s/mine-judge.XXXXXX", absolute ? absolute : parent);
  free (absolute);

  signals_hold ();
  if ((folder = mkdtemp (name)) != NULL)
    return true;
  message (_ ("cannot make a temporary folder in '%s': %s"),
           quote (parent).text, strerror (errno));
  free (name);
  signals_release ();
  return false;
}

const char *
workspace_folder (void)
{
  return folder;
}
