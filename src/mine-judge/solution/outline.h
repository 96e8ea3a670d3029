/* What a source defines and what it uses, as its text shows.  That needs no
   compiler, and so works for a source that does not compile.  But it can be
   wrong, as under a macro, so a compiler has the last word.  */

#ifndef MINE_JUDGE_SOLUTION_OUTLINE_H
#define MINE_JUDGE_SOLUTION_OUTLINE_H

#include "mine-judge/slice.h"

/* Starts zeroed.  */
struct outline
{
  /* Sorted words.  */
  struct vector defines, uses;
  /* In Java: its package, with a slash before each part.  */
  char package[256];
  /* It has a "main"; and in C or C++, that is no member and under no #if.  */
  bool has_main, has_sure_main;
};

/* Each of these fills OUTLINE from the TEXT of a source.  C and C++ define
   functions and variables.  Java defines classes, and may use any word.  In
   Python, any text can be run as a "main".  */
void outline_c (struct outline *outline, struct slice text);
void outline_java (struct outline *outline, struct slice text);
void outline_python (struct outline *outline, struct slice text);

/* The same from the LISTING of an object by "nm -P".  */
void outline_object (struct outline *outline, struct slice listing);

/* Whether USER uses NAME, which OTHER defines.  For that, it must name the
   package of OTHER, or be in it.  */
bool outline_uses (const struct outline *user, const struct outline *other,
                   const char *name);

void outline_free (struct outline *outline);

#endif
