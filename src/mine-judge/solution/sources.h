/* The sources of one program: its main source, and those of its folder that it
   needs.  */

#ifndef MINE_JUDGE_SOLUTION_SOURCES_H
#define MINE_JUDGE_SOLUTION_SOURCES_H

#include "mine-judge/solution/list.h"

/* How much of the folder goes into a program.  The first is tried first, and
   the others only if that program fails.  */
enum reach
{
  /* What it needs; and in C and C++, the sources beside the main one.  */
  REACH_USUAL,
  /* As little as it can do with: see link.h, java.h and python.h.  */
  REACH_NEEDED,
  /* In C and C++, all sources, however far away.  */
  REACH_ALL,
  REACHES
};

/* A source that could be part of the program.  */
struct part
{
  struct source_file *source;
  /* The steps from the main source's folder to its own.  */
  size_t distance;
  /* It is given to the compiler; or else another part includes it.  */
  bool is_used, is_included;
  /* What it defines and uses, or null if that is not known.  */
  const struct outline *names;

  /* For C and C++: the language in which it is compiled, whether that has been
     tried, and the result, which is null if there is no compiler.  */
  const struct language *language;
  bool is_tried;
  struct object *object;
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
  /* That of the main source.  */
  const struct language *language;
  struct folder *folder;
  enum reach reach;
  /* The main source, and then the likeliest parts first.  */
  struct part *parts;
  size_t count;

  /* The rest is set by the build.  Each reach that may give another program is
     worth retrying.  */
  bool worth_retrying[REACHES];
  /* The used parts have compiled, but the linker has refused them.  */
  bool does_not_link;
  /* In Java: they have compiled, but the main source has no method "main".  */
  bool lacks_main;
  /* The compiler's warnings on the used parts.  */
  struct vector warnings;
};

/* Make SOURCES of MAIN_SOURCE, with all in FOLDER that could be built with it.
   Only the main source is used so far.  */
void sources_start (struct sources *sources, struct folder *folder,
                    struct source_file *main_source, enum reach reach);

void sources_use_only_main (struct sources *sources);

/* Use also the parts that the used ones need, be it through others, to judge
   by their names.  Of two that define one name, that is the likelier.  */
void sources_use_needed (struct sources *sources);

size_t sources_count_used (const struct sources *sources);

/* Whether a used part defines NAME in PACKAGE.  */
bool sources_define (const struct sources *sources, const char *package,
                     const char *name);

/* Whether ONE and OTHER, which have one main source, use the same parts.  */
bool sources_are_same (const struct sources *one, const struct sources *other);

/* Make the parts that belong to the program the sources of RECIPE.  */
void sources_fill_recipe (const struct sources *sources,
                          struct recipe *recipe);

/* The language that covers all the used parts.  */
const struct language *sources_join (const struct sources *sources);

void sources_free (struct sources *sources);

#endif
