#include <config.h>

#include "mine-judge/sandbox/view.h"

#include <ftw.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "support/i18n.h"

/* The most that nftw may hold open.  */
enum
{
  OPEN_FOLDERS = 8
};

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

void
view_file (struct vector *words, const char *option, const char *file)
{
  const struct short_string absolute = file_absolute_name (file);
  add_option (words, option, absolute.text, absolute.text);
}

/* Add to the words NAMES each name that FILE has inside: /bin may be a link to
   /usr/bin here, but is a folder of its own there.  */
static void
add_inner_names (struct vector *names, const char *file)
{
  const struct short_string real = file_real_name (file);
  for (size_t i = 0; i < COUNT_OF (system_folders); i++)
    {
      const struct short_string folder = file_real_name (system_folders[i]);
      const size_t size = strlen (folder.text);
      if (size > 0 && strncmp (real.text, folder.text, size) == 0
          && real.text[size] == '/')
        words_take (names, string_printf ("%s%s", system_folders[i],
                                          real.text + size));
    }
}

static bool
is_folder (const char *file)
{
  struct stat status;
  return stat (file, &status) == 0 && S_ISDIR (status.st_mode);
}

void
view_hide (struct vector *words, const struct vector *files)
{
  struct vector names = { 0 };
  for (size_t i = 0; i < files->count; i++)
    add_inner_names (&names, words_at (files, i));
  words_sort (&names);
  for (size_t i = 0; i < names.count; i++)
    {
      const char *name = words_at (&names, i);
      if (is_folder (name))
        add_option (words, "--tmpfs", name, NULL);
      /* Before version 0.5, bubblewrap fails to hide a file twice.  */
      else if (i == 0 || strcmp (words_at (&names, i - 1), name) != 0)
        add_option (words, "--ro-bind", "/dev/null", name);
    }
  words_free (&names);
}

/* A solution that runs the filter would pass.  Hide that in PATH, in the usual
   places, and beside SELF, with whatever prefix or suffix it was
   installed.  */
static void
hide_filter (struct vector *words, const char *self)
{
  struct vector names = { 0 };
  char *folders = string_printf ("%s:/usr/local/bin:/usr/bin:%.*s",
                                 getenv ("PATH") ? getenv ("PATH") : "",
                                 (int)(file_base_name (self) - self), self);
  for (char *folder = strtok (folders, ":"); folder;
       folder = strtok (NULL, ":"))
    {
      glob_t found = { 0 };
      must_allocate (glob (short_printf ("%s/*mine-reveal*", folder).text, 0,
                           NULL, &found)
                     != GLOB_NOSPACE);
      for (size_t i = 0; i < found.gl_pathc; i++)
        if (!is_folder (found.gl_pathv[i]))
          words_add (&names, found.gl_pathv[i]);
      globfree (&found);
    }
  free (folders);
  view_hide (words, &names);
  words_free (&names);
}

/* nftw passes no context.  */
static struct
{
  struct vector *words;
  /* The folder that was hidden last, with a final slash; or empty.  */
  struct short_string hidden;
} walk;

/* Hide FILE unless every user may read it.  Its permissions do not keep a
   solution out if the teacher is root, or owns it.  */
static int
hide_if_private (const char *file, const struct stat *status, int type,
                 struct FTW *where)
{
  (void)where;
  if (type == FTW_NS
      || (*walk.hidden.text
          && slice_starts_with (slice_of_string (file), walk.hidden.text)))
    return 0;
  if (S_ISREG (status->st_mode) && !(status->st_mode & S_IROTH))
    add_option (walk.words, "--ro-bind", "/dev/null", file);
  else if (S_ISDIR (status->st_mode)
           && (~status->st_mode & (S_IROTH | S_IXOTH)))
    {
      add_option (walk.words, "--tmpfs", file, NULL);
      walk.hidden = short_printf ("%s/", file);
    }
  return 0;
}

void
view_system (struct vector *words)
{
  for (size_t i = 0; i < COUNT_OF (system_folders); i++)
    view_file (words, "--ro-bind-try", system_folders[i]);
  walk.words = words;
  walk.hidden.text[0] = '\0';
  nftw ("/etc", hide_if_private, OPEN_FOLDERS, FTW_PHYS);
  view_file (words, "--ro-bind-try", i18n_catalog_folder ());

  const struct short_string self = file_real_name ("/proc/self/exe");
  add_option (words, "--ro-bind", *self.text ? self.text : "/proc/self/exe",
              INNER_JUDGE);
  hide_filter (words, self.text);
  add_option (words, "--dir", file_absolute_name ("").text, NULL);
  add_option (words, "--chdir", file_absolute_name ("").text, NULL);
}

/* The teacher's own folder has the answers too.  And showing its files one by
   one would pass bubblewrap's limit of 9,000 arguments.  */
bool
view_tests (struct vector *words, const struct test *tests, size_t count,
            const char *workspace)
{
  add_option (words, "--ro-bind", workspace, SANDBOX_TESTS);
  for (size_t i = 0; i < count; i++)
    if (!file_write (short_printf ("%s/%s.in", workspace, tests[i].name).text,
                     tests[i].text))
      return false;
  return true;
}
