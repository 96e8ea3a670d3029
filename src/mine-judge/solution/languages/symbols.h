/* Finding the helper for a symbol that the linker misses.  A "helper" is a
   source of C or C++ that has no "main".  The text of a source says whether it
   is worth compiling, and nm says whether it has the symbol.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGES_SYMBOLS_H
#define MINE_JUDGE_SOLUTION_LANGUAGES_SYMBOLS_H

#include "mine-judge/solution/languages/object.h"

/* Whether the linker's ERRORS name the undefined SYMBOL.  Only they tell it
   from one that a library has.  */
bool symbol_is_missed (const char *symbol, struct slice errors);

/* The object of the source that is nearest to USER and defines SYMBOL, or null.
   That may be one which only seems to, because it does not compile, or because
   it is C where C++ is wanted or the other way round.  Sources are compiled in
   LANGUAGE, or in their own if that is null.  If others would do as well, add
   them to the suppliers of PROGRAM.  */
struct object *symbol_find_helper (struct program *program, const char *symbol,
                                   const struct file *user,
                                   const struct language *language);

#endif
