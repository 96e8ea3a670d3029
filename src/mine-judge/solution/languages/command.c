#include <config.h>

#include "mine-judge/solution/languages/command.h"

#include <assert.h>
#include <stdlib.h>

#include "mine-judge/util/memory.h"

enum
{
  OUTPUT_SIZE = 1024 * 1024,
  COMPILER_KIB = 4 * 1024 * 1024
};

void
command_add_file (struct vector *words, const char *name)
{
  words_take (words,
              string_printf ("%s%s", strchr ("-@", *name) ? "./" : "", name));
}

/* WORD is "NAME:DEFAULT".  */
static void
add_variable (struct vector *words, char *word)
{
  char *colon = strchr (word, ':');
  *colon = '\0';
  const char *value = getenv (word);
  size_t before = words->count;
  words_split (words, value ? value : "");
  if (words->count == before)
    words_split (words, colon + 1);
}

/* WORD, as a new string, with a value for the placeholder at PERCENT.  */
static char *
fill_in (const struct program *program, const struct command_values *values,
         const char *word, const char *percent)
{
  const int size = (int)(percent - word);
  const char key = percent[1];
  if (key == 'm' || key == 'k')
    return string_printf (
        "%.*s%ld%s", size, word,
        key == 'm' ? program->mib : program_stack_kib (program), percent + 2);
  const char *value = program->workspace;
  if (key == 'c')
    value = values->script;
  else if (key == 'e')
    value = values->encoding;
  else if (key == 'p')
    value = values->product;
  return string_printf ("%.*s%s%s", size, word, value, percent + 2);
}

/* Add the words of COMMAND to WORDS.  */
static void
expand (struct vector *words, const struct program *program,
        const char *command, const struct command_values *values)
{
  struct vector patterns = { 0 };
  words_split (&patterns, command);
  for (size_t i = 0; i < patterns.count; i++)
    {
      char *word = words_at (&patterns, i);
      const char *percent = strchr (word, '%');
      if (word[0] == '$')
        add_variable (words, word + 1);
      else if (!percent)
        words_add (words, word);
      else if (percent[1] == 's')
        words_add_all (words, values->inputs.items);
      else if (percent[1] == 'i')
        words_add_all (words, values->includes.items);
      else
        words_take (words, fill_in (program, values, word, percent));
    }
  words_free (&patterns);
}

void
command_run (struct program *program, const char *command,
             const struct command_values *values, struct child *child)
{
  struct vector words = { 0 };
  expand (&words, program, command, values);
  expand (&words, program, values->options ? values->options : "", values);
  assert (words.items);
  struct child_request request
      = { .launch = { .words = words.items, .folder = values->folder },
          .milliseconds = COMPILE_SECONDS * 1000,
          .kib = COMPILER_KIB,
          .output_size = OUTPUT_SIZE };
  struct vector *variables = &request.launch.variables;
  words_split (variables, program->language->variables);
  words_split (variables, values->variables ? values->variables : "");
  /* A compiler that is killed would leave its temporary files behind.  */
  words_take (variables, string_printf ("TMPDIR=%s", program->workspace));

  int error = child_run (child, &request);
  /* CFLAGS is for compiling and for linking, so Clang warns of its -lm under
     -c.  GCC would add a note on the option that stops that.  */
  if (slice_find (slice_of (&child->errors), "-Wunused-command-line-argument"))
    {
      words_add (&words, "-Wno-unused-command-line-argument");
      request.launch.words = words.items;
      error = child_run (child, &request);
    }
  if (error)
    program_fail_to_run (program, words_at (&words, 0), error,
                         PROGRAM_TROUBLE);
  words_free (variables);
  words_free (&words);
}

void
command_set_run (struct program *program, enum build build,
                 const char *product)
{
  expand (&program->commands[build], program, program->language->run,
          &(struct command_values){ .product = product });
}
