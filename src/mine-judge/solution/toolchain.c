#include <config.h>

#include "mine-judge/solution/toolchain.h"

#include <errno.h>

#include "mine-judge/process/workspace.h"
#include "mine-judge/solution/languages/object.h"
#include "mine-judge/solution/run.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "support/i18n.h"
#include "support/message.h"

enum
{
  RUN_MILLISECONDS = 3000,
  OUTPUT_SIZE = 64 * 1024,
  LINES_SHOWN = 6
};

static void
explain (const char *name, struct program *trivial, int error)
{
  struct child *child = &trivial->child;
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
  if (error == EACCES && program_has (trivial, BUILD_PLAIN))
    message (_ ("set TMPDIR to a folder in which programs may be run"));
}

/* Build TRIVIAL as BUILD, and run it.  NAME is as for toolchain_works.  */
static bool
try_program (struct program *trivial, enum build build, const char *name)
{
  if (trivial->state != PROGRAM_READY)
    return false;
  int error = trivial->language->build (trivial);
  if (program_has (trivial, BUILD_PLAIN) && build == BUILD_SANITIZED)
    error = trivial->language->sanitize (trivial);
  if (program_has (trivial, build))
    error = run_program (
        trivial, build,
        (struct child_request){ .milliseconds = RUN_MILLISECONDS,
                                .output_size = OUTPUT_SIZE });
  const bool works = !error && program_has (trivial, build)
                     && child_succeeded (&trivial->child);
  if (!works && name && error != EINTR)
    explain (name, trivial, error);
  return works;
}

bool
toolchain_works (const struct program *program, enum build build,
                 const char *name)
{
  const struct language *language = program->language;
  struct solution solution
      = { .rules = program->solution->rules, .workspace = workspace_open () };
  if (!solution.workspace)
    return false;
  const struct short_string source = short_printf (
      "%s/trivial%.*s", solution.workspace,
      (int)strcspn (language->suffixes, " "), language->suffixes);
  const int error
      = file_write (source.text, slice_of_string (language->trivial));
  if (error)
    message_file_error (source.text, error);
  const bool works
      = !error && list_folder (&solution.folder, source.text, NULL)
        && try_program (
            program_add (&solution, files_at (&solution.folder.files, 0)),
            build, name);
  object_free_all (solution.objects);
  program_free_all (&solution);
  list_free (&solution.folder);
  workspace_close (solution.workspace);
  return works;
}
