/* What a source defines and what it uses, as its text shows.  That needs no
   compiler, and so works for a source that does not compile.  */

#ifndef MINE_JUDGE_SOLUTION_OUTLINE_H
#define MINE_JUDGE_SOLUTION_OUTLINE_H

#include "mine-judge/slice.h"

/* Starts zeroed.  */
struct outline
{
  /* Sorted words.  MEMBERS are the B of Python's "from A import B", which is a
     module only if A is its package.  */
  struct vector defines, uses, members;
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

/* Add to NAMES what a source may call the SYMBOL of an object.  In C++ each name
   follows its length: "_ZN5Board4openEv" gives "Board" and "open".  */
void outline_symbol (struct vector *names, const char *symbol);

/* Whether USER uses NAME, which OTHER defines.  For that, it must name the
   package of OTHER, be in it, or have it as its DEFAULT_PACKAGE.  */
bool outline_uses (const struct outline *user, const struct outline *other,
                   const char *name, const char *default_package);

void outline_free (struct outline *outline);

#endif
