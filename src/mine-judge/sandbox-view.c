#include <config.h>

#include "mine-judge/sandbox-view.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "support/i18n.h"

static const char *const system_folders[]
    = { "/bin", "/etc", "/lib", "/lib32", "/lib64", "/opt", "/sbin", "/usr" };

static void
add_option (struct vector *words, const char *option, const char *one,
            const char *other)
{
  words_add (words, option);
  words_add (words, one);
  if (other)
    words_add (words, other);
}

/* Show FILE, read-only, under the name that it has here.  */
static void
show (struct vector *words, const char *option, const char *file)
{
  char *absolute = file_absolute_name (file);
  add_option (words, option, absolute, absolute);
  free (absolute);
}

/* Put /dev/null in the place of FILE, under each name that it has inside: /bin
   may be a link to /usr/bin here, but is a folder of its own there.  */
static void
hide (struct vector *words, const char *file)
{
  struct stat status;
  char *real = stat (file, &status) == 0 && S_ISREG (status.st_mode)
                   ? realpath (file, NULL)
                   : NULL;
  for (size_t i = 0; real && i < COUNT_OF (system_folders); i++)
    {
      char *folder = realpath (system_folders[i], NULL);
      const size_t size = folder ? strlen (folder) : 0;
      if (folder && strncmp (real, folder, size) == 0 && real[size] == '/')
        {
          words_split (words, "--ro-bind /dev/null");
          words_take (words,
                      string_printf ("%s%s", system_folders[i], real + size));
        }
      free (folder);
    }
  free (real);
}

/* A solution that runs the filter would pass.  Hide that in PATH, in the usual
   places, and beside SELF, with whatever prefix or suffix it was installed.  */
static void
hide_filter (struct vector *words, const char *self)
{
  char *folders = string_printf ("%s:/usr/local/bin:/usr/bin:%.*s",
                                 getenv ("PATH") ? getenv ("PATH") : "",
                                 (int)(file_base_name (self) - self), self);
  for (char *folder = strtok (folders, ":"); folder;
       folder = strtok (NULL, ":"))
    {
      glob_t found = { 0 };
      char *pattern = string_printf ("%s/*mine-reveal*", folder);
      must_allocate (glob (pattern, 0, NULL, &found) != GLOB_NOSPACE);
      for (size_t i = 0; i < found.gl_pathc; i++)
        hide (words, found.gl_pathv[i]);
      globfree (&found);
      free (pattern);
    }
  free (folders);
}

void
sandbox_view_system (struct vector *words)
{
  for (size_t i = 0; i < COUNT_OF (system_folders); i++)
    show (words, "--ro-bind-try", system_folders[i]);
  show (words, "--ro-bind-try", i18n_catalog_folder ());

  char *self = realpath ("/proc/self/exe", NULL);
  char *here = file_absolute_name ("");
  add_option (words, "--ro-bind", self ? self : "/proc/self/exe", INNER_JUDGE);
  hide_filter (words, self ? self : "");
  add_option (words, "--dir", here, NULL);
  add_option (words, "--chdir", here, NULL);
  free (here);
  free (self);
}

void
sandbox_view_solution (struct vector *words, const char *name)
{
  show (words, "--ro-bind", name);
}
