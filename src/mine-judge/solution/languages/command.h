/* Filling in the commands of a language, and running its tools.

   Such a command is words with spaces between them.  "$NAME:DEFAULT" stands
   for the words of that variable.  "%s" and "%i" stand for several words, and
   any other word may hold one of the other placeholders below.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGES_COMMAND_H
#define MINE_JUDGE_SOLUTION_LANGUAGES_COMMAND_H

#include "mine-judge/solution/program.h"
#include "mine-judge/util/words.h"

enum
{
  COMPILE_SECONDS = 60
};

/* What the placeholders stand for.  One that is not used may be zero.  The
   program gives the rest: "%w" is its workspace, and "%m" and "%k" are the
   limits on its memory and its stack.  */
struct command_values
{
  /* "%s": the inputs.  "%i": the options for headers.  Both are words.  */
  struct vector inputs, includes;
  /* "%p": the file to make or to run, or the main class.  */
  const char *product;
  /* "%e": the encoding of the sources.  "%c": a script for the
     interpreter.  */
  const char *encoding, *script;

  /* For a tool: further words, which may have placeholders too; further
     variables; and the folder to run in, instead of ours.  */
  const char *options, *variables, *folder;
};

/* Add the file NAME to WORDS, so that it passes neither for an option nor for
   a file of options.  */
void command_add_file (struct vector *words, const char *name);

/* Run the tool COMMAND for PROGRAM, and leave the result in CHILD.  If the
   tool cannot be started, that is trouble for the program.  */
void command_run (struct program *program, const char *command,
                  const struct command_values *values, struct child *child);

/* BUILD of PROGRAM has given PRODUCT.  Make the command that runs it.  */
void command_set_run (struct program *program, enum build build,
                      const char *product);

#endif
