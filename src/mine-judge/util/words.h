/* Lists of strings, such as the words of a command.  A list is a vector of
   char *, which owns them, and has a null pointer after the last.  */

#ifndef MINE_JUDGE_UTIL_WORDS_H
#define MINE_JUDGE_UTIL_WORDS_H

#include "mine-judge/util/slice.h"

/* Add WORD, which is allocated, and which WORDS take over.  */
void words_take (struct vector *words, char *word);

/* Add a copy of WORD.  */
void words_add (struct vector *words, const char *word);

/* Add copies of OTHERS, which end in a null pointer, or are one.  */
void words_add_all (struct vector *words, char *const *others);

/* Add the parts of TEXT that white space separates.  */
void words_split (struct vector *words, const char *text);

/* Sort WORDS by their bytes.  */
void words_sort (struct vector *words);

/* Whether the sorted WORDS have WORD.  */
bool words_have (const struct vector *words, const char *word);

/* Leave WORDS empty.  */
void words_free (struct vector *words);

static inline char *
words_at (const struct vector *words, size_t index)
{
  return ((char *const *)words->items)[index];
}

#endif
