#include <config.h>

#include "mine-judge/solution/sources.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mine-judge/solution/executable.h"
#include "support/message.h"

bool
sources_are_named_by (const char *name)
{
  struct stat status;
  return stat (name, &status) == 0 && S_ISREG (status.st_mode)
         && language_of (name) && !executable_is_script (name);
}

bool
sources_find (struct sources *sources, const char *name)
{
  sources->language = language_of (name);
  words_add (&sources->files, name);
  if (access (name, R_OK) == 0)
    return true;
  message_file_error (name, errno);
  return false;
}

void
sources_free (struct sources *sources)
{
  words_free (&sources->files);
}
