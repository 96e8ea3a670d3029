#include <config.h>

#include "mine-judge/solution/toolchain.h"

#include <errno.h>

#include "mine-judge/process/workspace.h"
#include "mine-judge/solution/languages/object.h"
#include "mine-judge/solution/run.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/words.h"
#include "support/i18n.h"
#include "support/message.h"

enum
{
  RUN_MILLISECONDS = 3000,
  OUTPUT_SIZE = 64 * 1024,
  LINES_SHOWN = 6
};

/* TRIVIAL has failed, or the errno ERROR has kept it from running.  */
static void
explain (const char *name, struct program *trivial, int error)
{
  struct child *child = &trivial->child;
  message (_ ("%s: no verdict, because even a trivial program in its language "
              "fails here"),
           quote (name).text);
  /* A JVM that cannot start says so on standard output.  */
  bytes_add (&child->errors, slice_of (&child->output));
  fputs (errors_excerpt (slice_of (&child->errors), LINES_SHOWN, LINES_SHOWN)
             .text,
         stderr);
  if (error)
    message_file_error (words_at (&trivial->commands[BUILD_PLAIN], 0), error);
  if (error == EACCES)
    message (_ ("set TMPDIR to a folder in which programs may be run"));
}

/* Build TRIVIAL as BUILD, and run it.  NAME is as for toolchain_works.  */
static bool
try_program (struct program *trivial, enum build build, const char *name)
{
  if (trivial->state == PROGRAM_READY)
    trivial->language->build (trivial);
  if (program_has (trivial, BUILD_PLAIN) && build == BUILD_SANITIZED)
    trivial->language->sanitize (trivial);
  if (trivial->state != PROGRAM_READY)
    return false;
  int error = 0;
  if (program_has (trivial, build))
    error = run_program (
        trivial, build,
        (struct child_request){ .milliseconds = RUN_MILLISECONDS,
                                .output_size = OUTPUT_SIZE });
  const bool works = !error && child_succeeded (&trivial->child);
  if (!works && name && error != EINTR)
    explain (name, trivial, error);
  return works;
}

bool
toolchain_works (const struct program *program, enum build build,
                 const char *name)
{
  const struct language *language = program->language;
  struct solution solution = { .rules = program->solution->rules,
                               .name = program->solution->name,
                               .workspace = workspace_open () };
  if (!solution.workspace)
    return false;
  const struct short_string source = short_printf (
      "%s/trivial%.*s", solution.workspace,
      (int)strcspn (language->suffixes, " "), language->suffixes);
  const bool works
      = file_write (source.text, slice_of_string (language->trivial))
        && list_folder (&solution.folder, source.text, NULL)
        && try_program (
            program_add (&solution, files_at (&solution.folder.files, 0)),
            build, name);
  object_free_all (solution.objects);
  program_free_all (&solution);
  list_free (&solution.folder);
  workspace_close (solution.workspace);
  return works;
}
