/* Making the commands for one solution from those of its language.

   A language's command is words with spaces between them.  "$NAME:DEFAULT"
   stands for the words of that variable, "%s" for the sources, and "%i" for an
   option -I with each folder of headers.  Any other word may hold one of the
   placeholders below.  */

#ifndef MINE_JUDGE_SOLUTION_BUILD_COMMAND_H
#define MINE_JUDGE_SOLUTION_BUILD_COMMAND_H

#include "mine-judge/process/words.h"
#include "mine-judge/slice.h"

struct recipe
{
  /* Words: the sources as the compiler gets them; as the user knows them; and
     their absolute names.  */
  struct vector sources, files, absolutes;
  const struct vector *includes;
  /* "%w": the solution's temporary folder.  */
  const char *workspace;
  /* The compiler runs there, rather than in our own folder.  */
  bool builds_in_workspace;
  /* How often symbolic links to the sources have been made in it.  */
  size_t preparations;
  /* "%p": the program or the main class.  It is allocated.  */
  char *program;
  /* "%e": the encoding of the sources.  "%c": a script for the interpreter.
     "%f": the prefix of the student's folder.  */
  const char *encoding, *script, *prefix;
  /* "%m" and "%k": the limits on memory and stack.  */
  long mib, stack_kib;
};

void recipe_add_source (struct recipe *recipe, const char *file);
void recipe_clear_sources (struct recipe *recipe);

/* The words of COMMAND.  */
struct vector recipe_expand (const struct recipe *recipe, const char *command);

/* Make PROGRAM, which is allocated, that of RECIPE.  */
void recipe_set_program (struct recipe *recipe, char *program);

void recipe_free (struct recipe *recipe);

#endif
