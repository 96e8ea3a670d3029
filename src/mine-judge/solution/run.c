#include <config.h>

#include "mine-judge/solution/run.h"

#include <errno.h>

#include "mine-judge/process/workspace.h"
#include "mine-judge/util/words.h"

enum
{
  FILE_KIB = 64 * 1024
};

static int
run_source (struct program *program, struct child_request request)
{
  struct launch *launch = &request.launch;
  launch->folder = workspace_open_in (program->workspace);
  if (!launch->folder)
    return errno;
  launch->file_kib = FILE_KIB;
  launch->dropped_prefix = program->language->dropped_prefix;
  if (program->language->sets_own_limits)
    request.kib = 0;
  else
    launch->stack_kib = program_stack_kib (program);
  words_split (&launch->variables, program->language->variables);
  if (launch->stack_signal && program->language->stack->variables)
    words_split (&launch->variables, program->language->stack->variables);
  const int error = child_run (&program->child, &request);
  words_free (&launch->variables);
  workspace_close (launch->folder);
  return error;
}

int
run_program (struct program *program, enum build build,
             struct child_request request)
{
  request.launch.words = program->commands[build].items;
  child_clear (&program->child);
  const int error = program->language ? run_source (program, request)
                                      : child_run (&program->child, &request);
  /* Java prints its stack on standard output.  */
  if (request.launch.stack_signal)
    bytes_add (&program->child.errors, slice_of (&program->child.output));
  for (size_t i = 0; i < program->renames.count; i += 2)
    errors_replace (&program->child.errors, words_at (&program->renames, i),
                    words_at (&program->renames, i + 1));
  return error;
}
