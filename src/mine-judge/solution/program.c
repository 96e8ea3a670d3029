#include <config.h>

#include "mine-judge/solution/program.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "mine-judge/util/words.h"
#include "support/i18n.h"
#include "support/message.h"

/* The stack is a little less than the memory, so that endless recursion is a
   stack overflow.  Java takes no more than 1 GiB.  */
enum
{
  STACK_KIB_A_MIB = 1024 * 9 / 10,
  MOST_STACK_MIB = 1024
};

static struct program *
add_empty (struct solution *solution)
{
  struct program *program = memory_allocate (sizeof *program);
  must_allocate (
      vector_append (&solution->programs, &program, 1, sizeof (void *)));
  program->solution = solution;
  program->mib = solution->rules->mib;
  program->workspace
      = string_printf ("%s/%zu", solution->workspace, solution->names_taken++);
  if (!file_make_folder (program->workspace))
    program->state = PROGRAM_TROUBLE;
  return program;
}

/* Python's tracebacks have absolute names.  A student must not be shown where
   the teacher keeps the class, which is in FOLDER.  */
static void
hide_folder (struct program *program, const char *folder)
{
  if (strspn (folder, "/") < strlen (folder))
    program_rename (program, folder, "");
}

struct program *
program_add (struct solution *solution, struct file *main_source)
{
  struct program *program = add_empty (solution);
  program->main = main_source;
  program->language = main_source->language;
  files_add (&program->files, main_source);
  if (program->mib == 0)
    program->mib = STATEMENT_MIB;
  hide_folder (program, solution->folder.root);
  return program;
}

void
program_add_executable (struct solution *solution, char *const *words)
{
  struct program *program = add_empty (solution);
  const char *name = words[0];
  struct vector *command = &program->commands[BUILD_PLAIN];
  const bool is_file = solution->is_for_mark
                       || (language_of (name) && access (name, F_OK) == 0);
  words_take (command,
              string_printf (
                  "%s%s", is_file && !strchr (name, '/') ? "./" : "", name));
  words_add_all (command, words + 1);
  hide_folder (program, file_absolute_name ("").text);
}

void
program_fail_to_run (struct program *program, const char *command, int error,
                     enum program_state state)
{
  if (program->state != PROGRAM_READY)
    return;
  program->state = state;
  if (error != EINTR)
    message (_ ("%s: cannot run '%s': %s"),
             quote (program->solution->name).text, quote (command).text,
             strerror (error));
}

struct program *
program_find_troubled (const struct solution *solution)
{
  for (size_t i = 0; i < solution->programs.count; i++)
    if (program_at (solution, i)->state == PROGRAM_TROUBLE)
      return program_at (solution, i);
  return NULL;
}

bool
program_has_word (const struct program *program)
{
  for (size_t i = 0; i < program->files.count; i++)
    if (files_at (&program->files, i)->has_word)
      return true;
  return false;
}

long
program_stack_kib (const struct program *program)
{
  return (program->mib < MOST_STACK_MIB ? program->mib : MOST_STACK_MIB)
         * STACK_KIB_A_MIB;
}

void
program_rename (struct program *program, const char *ours, const char *theirs)
{
  words_add (&program->renames, ours);
  words_add (&program->renames, theirs);
}

static void
free_program (struct program *program)
{
  free (program->workspace);
  for (size_t i = 0; i < BUILDS; i++)
    words_free (&program->commands[i]);
  words_free (&program->renames);
  free (program->files.items);
  free (program->suppliers.items);
  free (program->objects.items);
  free (program->warnings.items);
  free (program->child.output.items);
  free (program->child.errors.items);
  free (program);
}

void
program_free_all (struct solution *solution)
{
  for (size_t i = 0; i < solution->programs.count; i++)
    free_program (program_at (solution, i));
  free (solution->programs.items);
}
