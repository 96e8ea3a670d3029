/* All that is particular to each language of solutions.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGE_H
#define MINE_JUDGE_SOLUTION_LANGUAGE_H

#include "mine-judge/util/slice.h"

struct program;

/* How a run that has timed out is made to show where it is.  */
struct stack_form
{
  /* It prints its stack on this signal, if it has these further VARIABLES.  If
     it then runs on, END is what it prints last.  Both may be null.  */
  int signal;
  const char *variables, *end;
  /* The frames are read from the first of these words on; and if none is the
     student's, from the next.  A null pointer ends them.  */
  const char *starts[3];
  /* The text between a frame's file and its line.  Unless LIBRARY is null, a
     frame with that text is the library's, even if a student's file has the
     same name.  */
  const char *separator, *library;
};

struct language
{
  /* Each has a space after it.  Their letter case does not count.  */
  const char *suffixes;
  /* Commands, as languages/command.h describes them.  The COMPILERS, which end in
     a null pointer, are tried in turn until one succeeds.  Only C and C++
     LINK.  */
  const char *compilers[15], *link, *run;
  /* For the environment of all these: words of the form NAME=VALUE.  */
  const char *variables;
  /* Unless null: a run gets none of the user's variables that start so.  */
  const char *dropped_prefix;
  /* A right program that does nothing.  */
  const char *trivial;
  /* What a run writes to standard error on these two failures, or null.  */
  const char *stack_overflow, *out_of_memory;
  /* Errors with one of these words tell of a header, a module or a symbol that
     was not found.  A null pointer ends them.  */
  const char *missing[5];
  /* How it shows the line of a time-out: in the sanitized build, if any.  */
  const struct stack_form *stack;

  /* A comment starts with "#", and not as in C.  */
  bool has_hash_comments;
  /* Any source can be run, and needs no "main".  */
  bool is_script;
  /* Its compiler takes the byte order mark of UTF-8 for an error.  */
  bool refuses_bom;
  /* The command RUN sets the limits on memory and stack.  */
  bool sets_own_limits;

  /* Build PROGRAM from its main source, and add the files that it needs.  If it
     gets no command to run, its child has the errors to show.  */
  void (*build) (struct program *program);
  /* After that, build it again with sanitizers, in the same way.  Null if the
     language has none.  */
  void (*sanitize) (struct program *program);
};

/* Those of each language, from the folder languages.  */
void c_build (struct program *program);
void c_sanitize (struct program *program);
void java_build (struct program *program);
void python_build (struct program *program);

/* The language of the source NAME, by its suffix; or null.  */
const struct language *language_of (const char *name);

/* Whether NAME is that of a header of C or C++.  */
bool language_is_header (const char *name);

/* By the suffix of NAME.  */
bool language_is_archive_or_notebook (const char *name);

/* C++, in which C can be built too.  */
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
