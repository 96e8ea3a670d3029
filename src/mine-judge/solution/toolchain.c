#include <config.h>

#include "mine-judge/solution/toolchain.h"

#include <errno.h>
#include <stdlib.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "mine-judge/process/workspace.h"
#include "mine-judge/solution/errors.h"
#include "support/i18n.h"
#include "support/message.h"

enum
{
  RUN_MILLISECONDS = 3000,
  OUTPUT_SIZE = 64 * 1024,
  LINES_SHOWN = 6
};

/* Make the trivial program of LANGUAGE in WORKSPACE, as the only source of
   FOLDER.  Return 0 or an errno.  */
static int
write_source (struct folder *folder, const struct language *language,
              const char *workspace, struct child *child)
{
  struct source_file source
      = { .name = string_printf ("%s/trivial%.*s", workspace,
                                 (int)strcspn (language->suffixes, " "),
                                 language->suffixes),
          .language = language };
  source.path = file_base_name (source.name);
  must_allocate (VECTOR_APPEND (&folder->sources, &source, 1));
  child->failed_program = quote (source.name);
  return file_write (source.name, slice_of_string (language->trivial));
}

static void
explain (const char *name, const struct solution *trivial, int error,
         struct child *child)
{
  struct quoted_lines words = { "" };
  /* A JVM that cannot start says so on standard output.  */
  must_allocate (vector_append (&child->errors, child->output.items,
                                child->output.count, 1));
  if (error)
    snprintf (words.text, sizeof words.text, "  | %s: %s\n",
              child->failed_program.text, strerror (error));
  else
    words
        = errors_excerpt (slice_of (&child->errors), LINES_SHOWN, LINES_SHOWN);
  message (_ ("%s: no verdict, because even a trivial program in its language "
              "fails here"),
           quote (name).text);
  fputs (words.text, stderr);
  if (error == EACCES && solution_has (trivial, BUILD_PLAIN))
    message (_ ("set TMPDIR to a folder in which programs may be run"));
}

bool
toolchain_works (const struct solution *solution, enum build build,
                 const char *name)
{
  static struct child child;
  struct solution trivial = { 0 };
  const char *workspace = workspace_open ();
  if (!workspace)
    return false;

  struct folder folder = { .is_lone_file = true, .workspace = workspace };
  int error = write_source (&folder, sources_join (&solution->sources),
                            workspace, &child);
  sources_start (&trivial.sources, &folder, folder_source (&folder, 0),
                 REACH_USUAL);
  if (!error)
    error = solution_build (&trivial, workspace, solution->recipe.mib, &child);
  if (solution_has (&trivial, BUILD_PLAIN) && build == BUILD_SANITIZED)
    solution_sanitize (&trivial, &child);
  if (solution_has (&trivial, build))
    error = solution_run (
        &trivial, build,
        (struct child_request){ .milliseconds = RUN_MILLISECONDS,
                                .output_size = OUTPUT_SIZE },
        &child);

  bool works
      = !error && solution_has (&trivial, build) && child_succeeded (&child);
  if (!works && name && error != EINTR)
    explain (name, &trivial, error, &child);
  solution_free (&trivial);
  folder_free (&folder);
  workspace_close (workspace);
  return works;
}
