/* All that is particular to each language of solutions.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGE_H
#define MINE_JUDGE_SOLUTION_LANGUAGE_H

#include "mine-judge/process/child.h"
#include "mine-judge/solution/build/command.h"
#include "mine-judge/solution/outline.h"

struct folder;
struct source_file;
struct sources;

/* How a source of C or C++ may be compiled.  */
enum
{
  AS_C = 1,
  AS_CXX = 2
};

struct language
{
  /* Each has a space after it.  Their letter case does not count.  */
  const char *suffixes;
  /* Commands, as recipe.h describes them.  The BUILDS, which end in a null
     pointer, are tried in turn until one succeeds.  Only C and C++ LINK.  */
  const char *builds[12], *link, *run;
  /* For the environment of all these: words of the form NAME=VALUE.  */
  const char *variables;
  /* A right program that does nothing.  */
  const char *trivial;
  /* What a run writes to standard error on these two failures, or null.  */
  const char *stack_overflow, *out_of_memory;

  /* Errors with one of these words tell of a header, a module or a symbol that
     was not found.  A null pointer ends them.  */
  const char *missing[5];

  /* AS_C, AS_CXX or both, for sources that can be linked together; else 0.  */
  unsigned compiled_as;
  /* Its compiler takes the byte order mark of UTF-8 for an error.  */
  bool refuses_bom;
  /* The command RUN sets the limits on memory and stack.  */
  bool sets_own_limits;

  void (*outline) (struct outline *outline, struct slice text);
  /* Whether SOURCE has a "main" that its outline does not show, as when a
     macro makes it.  Null if the language hides none.  */
  bool (*finds_main) (struct folder *folder, struct source_file *source);
  /* Make the program of RECIPE, and record which of SOURCES it uses.  Return
     0, or the errno that kept a tool from running.  The program is made if
     CHILD has succeeded; if not, CHILD has the errors to show.  */
  int (*build) (struct sources *sources, struct recipe *recipe,
                struct child *child);
  /* After that, make it again with sanitizers, in the same way.  Null if the
     language has none.  */
  int (*sanitize) (struct sources *sources, struct recipe *recipe,
                   struct child *child);
  /* In the ERRORS of a run, put the student's file names for ours.  Null if
     the program knows no others.  */
  void (*restore_names) (const struct recipe *recipe, struct vector *errors);
};

/* The language of the file NAME, by its suffix; or null.  */
const struct language *language_of (const char *name);

/* C++, in which a mix of C and C++ is tried again.  */
const struct language *language_cxx (void);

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
