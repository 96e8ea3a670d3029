/* The sources of one program: a start, and those of its folder that it
   needs.  */

#ifndef MINE_JUDGE_SOLUTION_SOURCES_H
#define MINE_JUDGE_SOLUTION_SOURCES_H

#include "mine-judge/solution/folder.h"

/* A source that could be part of the program.  */
struct part
{
  const struct source_file *source;
  /* The steps from the start's folder to its own.  */
  size_t distance;
  /* It is given to the compiler; or else another part includes it.  */
  bool is_used, is_included;

  /* For C and C++: the language in which it is compiled, and the command that
     has done so, or null; then the symbols of its object, and the
     warnings.  */
  const struct language *language;
  const char *command;
  struct outline symbols;
  struct vector warnings;
};

static inline bool
part_is_in_program (const struct part *part)
{
  return part->is_used || part->is_included;
}

/* Starts zeroed, and stays so for a solution that is a program or has no
   source.  */
struct sources
{
  /* That of the start.  */
  const struct language *language;
  const struct folder *folder;
  /* The start, and then the likeliest parts first.  */
  struct part *parts;
  size_t count;
};

/* Make SOURCES of START, with all in FOLDER that could be built with it.  Only
   the start is used so far.  */
void sources_start (struct sources *sources, const struct folder *folder,
                    const struct source_file *start);

/* Use just the parts that the start needs, be it through others.  Of two that
   define one name, that is the likelier.  */
void sources_use_needed (struct sources *sources);

/* Make the parts that belong to the program the sources of RECIPE.  */
void sources_fill_recipe (const struct sources *sources,
                          struct recipe *recipe);

/* The language that covers all the used parts.  */
const struct language *sources_join (const struct sources *sources);

void sources_free (struct sources *sources);

#endif
