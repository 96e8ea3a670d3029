/* What a source defines and what it uses, as its text shows.  That needs no
   compiler, and so works for a source that does not compile.  */

#ifndef MINE_JUDGE_SOLUTION_OUTLINE_H
#define MINE_JUDGE_SOLUTION_OUTLINE_H

#include "mine-judge/slice.h"

/* Starts zeroed.  */
struct outline
{
  /* Sorted words.  */
  struct vector defines, uses;
  /* Where its definitions live, with a slash before each part.  */
  char package[256];
  /* It has a "main"; and in C or C++, that is no member and under no #if.  */
  bool has_main, has_sure_main;
};

/* Each of these fills OUTLINE from TEXT, which is the file PATH within its
   folder.  C and C++ define functions and variables, and use the files that
   they include.  Java defines classes, and may use any word.  Python defines
   its module, and uses the words of its imports.  */
void outline_c (struct outline *outline, struct slice text, const char *path);
void outline_java (struct outline *outline, struct slice text,
                   const char *path);
void outline_python (struct outline *outline, struct slice text,
                     const char *path);

/* The same from the LISTING of an object by "nm -P".  */
void outline_object (struct outline *outline, struct slice listing);

/* Whether USER can see the definitions of OTHER: they are in one package, or it
   names that of OTHER.  */
bool outline_sees (const struct outline *user, const struct outline *other);

void outline_free (struct outline *outline);

#endif
