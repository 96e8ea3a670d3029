#include <config.h>

#include "mine-judge/util/words.h"

#include <stdlib.h>

#include "mine-judge/util/memory.h"

void
words_take (struct vector *words, char *word)
{
  char *const added[] = { word, NULL };
  must_allocate (VECTOR_APPEND (words, added, COUNT_OF (added)));
  words->count--;
}

void
words_add (struct vector *words, const char *word)
{
  words_take (words, string_printf ("%s", word));
}

void
words_add_all (struct vector *words, char *const *others)
{
  for (; others && *others; others++)
    words_add (words, *others);
}

void
words_split (struct vector *words, const char *text)
{
  static const char spaces[] = " \t\n";
  for (size_t size; *(text += strspn (text, spaces)); text += size)
    {
      size = strcspn (text, spaces);
      words_take (words, string_of ((struct slice){ text, text + size }));
    }
}

static int
compare_words (const void *one, const void *other)
{
  return strcmp (*(char *const *)one, *(char *const *)other);
}

void
words_sort (struct vector *words)
{
  if (words->count > 0)
    qsort (words->items, words->count, sizeof (char *), compare_words);
}

bool
words_have (const struct vector *words, const char *word)
{
  return words->count > 0
         && bsearch (&word, words->items, words->count, sizeof word,
                     compare_words);
}

void
words_free (struct vector *words)
{
  for (size_t i = 0; i < words->count; i++)
    free (words_at (words, i));
  free (words->items);
  *words = (struct vector){ 0 };
}
