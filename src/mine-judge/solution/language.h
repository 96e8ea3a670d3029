/* All that is particular to each language of solutions.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGE_H
#define MINE_JUDGE_SOLUTION_LANGUAGE_H

#include "mine-judge/solution/recipe.h"

struct language
{
  /* Each has a space after it.  Their letter case does not count.  */
  const char *suffixes;
  /* Commands, as recipe.h describes them.  The BUILDS, which end in a null
     pointer, are tried in turn until one succeeds.  */
  const char *builds[6], *run;
  /* For the environment of both: words of the form NAME=VALUE.  */
  const char *variables;
  /* What "%c" stands for in them.  */
  const char *script;
  /* A right program that does nothing.  */
  const char *trivial;
  /* What a run writes to standard error on these two failures, or null.  */
  const char *stack_overflow, *out_of_memory;

  /* Its compiler takes the options of GCC for sanitizers.  */
  bool is_native;
  /* A solution cannot have several sources.  */
  bool takes_one_source;
  /* The command RUN sets the limits on memory and stack.  */
  bool sets_own_limits;

  /* Null, or what a build needs besides its command: see java.h.  */
  void (*prepare) (struct recipe *recipe);
  bool (*amend) (struct recipe *recipe, struct slice errors);
  bool (*finish) (struct recipe *recipe);
};

/* The language of the file NAME, by its suffix; or null.  */
const struct language *language_of (const char *name);

/* The language in which sources of ONE, which may be null, and of OTHER are
   built together; or null.  */
const struct language *language_join (const struct language *one,
                                      const struct language *other);

/* Whether ERRORS tell of a stack overflow in any language.  */
bool language_tells_of_overflow (struct slice errors);

#endif
