#include <config.h>

#include "mine-judge/process/workspace.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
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

/* Words: the folders that exist, for their removal on exit.  */
static struct vector folders;

/* Open NAME in PARENT if it is a folder on DEVICE, or return null.  A solution
   may have taken away our rights to it.  */
static DIR *
open_folder (int parent, const char *name, dev_t device)
{
  struct stat status;
  if (fstatat (parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0
      || !S_ISDIR (status.st_mode) || status.st_dev != device)
    return NULL;
  if ((status.st_mode & S_IRWXU) != S_IRWXU
      && fchmodat (parent, name, S_IRWXU, 0) != 0)
    return NULL;
  int fd = openat (parent, name, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
  DIR *folder = fd < 0 ? NULL : fdopendir (fd);
  if (fd >= 0 && !folder)
    close (fd);
  return folder;
}

/* Remove the entries of FOLDER up to the next folder that is not empty.  Return
   that, opened, and set *NAME to its name; or null at the end.  Set *CHANGED if
   anything is removed.  */
static DIR *
remove_entries (DIR *folder, dev_t device, const char **name, bool *changed)
{
  DIR *full = NULL;
  for (const struct dirent *entry; !full && (entry = readdir (folder));)
    if (strcmp (*name = entry->d_name, ".") == 0 || strcmp (*name, "..") == 0)
      continue;
    else if (unlinkat (dirfd (folder), *name, 0) == 0
             || unlinkat (dirfd (folder), *name, AT_REMOVEDIR) == 0)
      *changed = true;
    else
      full = open_folder (dirfd (folder), *name, device);
  return full;
}

/* Empty the folder TOP.  Folders may be nested more deeply than a name or a
   recursion can follow, so each pass moves those of the second level up.  */
static void
empty_folder (DIR *top, dev_t device)
{
  const char *name;
  unsigned long moved = 0;
  for (bool changed = true; changed; rewinddir (top))
    {
      changed = false;
      for (DIR *outer; (outer = remove_entries (top, device, &name, &changed));
           closedir (outer))
        for (DIR *inner;
             (inner = remove_entries (outer, device, &name, &changed));
             closedir (inner))
          {
            char new_name[32];
            snprintf (new_name, sizeof new_name, "%lu", moved++);
            changed
                |= renameat (dirfd (outer), name, dirfd (top), new_name) == 0
                   || errno == EEXIST || errno == ENOTEMPTY
                   || errno == ENOTDIR;
          }
    }
}

static void
remove_folder (const char *name)
{
  struct stat status;
  DIR *folder = remove (name) != 0 && lstat (name, &status) == 0
                    ? open_folder (AT_FDCWD, name, status.st_dev)
                    : NULL;
  if (folder)
    {
      empty_folder (folder, status.st_dev);
      closedir (folder);
      rmdir (name);
    }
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
