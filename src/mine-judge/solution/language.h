/* All that is particular to each language of solutions.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGE_H
#define MINE_JUDGE_SOLUTION_LANGUAGE_H

#include "mine-judge/solution/outline.h"
#include "mine-judge/solution/recipe.h"

struct language
{
  /* Each has a space after it.  Their letter case does not count.  */
  const char *suffixes;
  /* Commands, as recipe.h describes them.  The BUILDS, which end in a null
     pointer, are tried in turn until one succeeds.  */
  const char *builds[8], *run;
  /* If a folder's sources are compiled one by one: what links their
     objects.  */
  const char *link;
  /* Further options for a build that links too.  */
  const char *libraries;
  /* If its sources are modules that are found at run time: RUN for a program
     that imports some.  */
  const char *run_with_modules;
  /* For the environment of all these: words of the form NAME=VALUE.  */
  const char *variables;
  /* What "%c" stands for in them.  */
  const char *script;
  /* A right program that does nothing.  */
  const char *trivial;
  /* What a run writes to standard error on these two failures, or null.  */
  const char *stack_overflow, *out_of_memory;

  /* Errors with one of these words tell of a header, a module or a symbol that
     was not found.  A null pointer ends them.  */
  const char *missing[5];
  void (*outline) (struct outline *outline, struct slice text,
                   const char *path);

  /* Its compiler takes the options of GCC for sanitizers.  */
  bool is_native;
  /* Its compiler takes the byte order mark of UTF-8 for an error.  */
  bool refuses_bom;
  /* The command RUN sets the limits on memory and stack.  */
  bool sets_own_limits;

  /* Null, or what a build needs besides its command: see java.h.  */
  void (*prepare) (struct recipe *recipe);
  bool (*amend) (struct recipe *recipe, struct slice errors);
  void (*finish) (struct recipe *recipe, const char *package, bool is_alone);
  void (*restore_names) (const struct recipe *recipe, struct vector *errors);
};

/* The language of the file NAME, by its suffix; or null.  */
const struct language *language_of (const char *name);

/* The language in which sources of ONE and of OTHER can be built together; or
   null.  */
const struct language *language_join (const struct language *one,
                                      const struct language *other);

/* Whether ERRORS, in LANGUAGE, may be for want of another file.  */
bool language_tells_of_missing_file (const struct language *language,
                                     struct slice errors);

/* Whether ERRORS tell of a stack overflow in any language.  */
bool language_tells_of_overflow (struct slice errors);

#endif
