/* Finding the source files of a solution.  */

#ifndef MINE_JUDGE_SOLUTION_SOURCES_H
#define MINE_JUDGE_SOLUTION_SOURCES_H

#include "mine-judge/solution/language.h"

/* Starts zeroed, which is also how a program has it.  */
struct sources
{
  const struct language *language;
  /* Words.  */
  struct vector files;
};

/* Whether the operand NAME is a source, rather than a program.  */
bool sources_are_named_by (const char *name);

/* Fill SOURCES from such a NAME.  False after a message, if one cannot be
   read.  */
bool sources_find (struct sources *sources, const char *name);

void sources_free (struct sources *sources);

#endif
