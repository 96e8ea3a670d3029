/* The tokens of judge input.  Its numbers go in twos, however they are spread
   over lines, so the usual token is a pair.  */

#ifndef INPUT_PAIRS_TOKEN_H
#define INPUT_PAIRS_TOKEN_H

#include "input/text.h"

struct number
{
  struct place place;
  uint32_t value;
  /* If it is the last of an odd count of numbers on its line: that count.  */
  uintmax_t odd_line;
  bool starts_line;
  /* It is written with a needless 0 in front.  */
  bool padded;
  /* The input ends right after its digits, so there may have been more.  */
  bool ends_input;
};

struct token
{
  enum
  {
    TOKEN_PAIR,
    /* A number other than 0, and then the end of the input.  */
    TOKEN_HALF,
    TOKEN_ZEROS,
    /* A 0 that ends its line, and that no other 0 follows.  */
    TOKEN_LONE_ZERO,
    /* A line that starts with a letter, or opens a code fence.  */
    TOKEN_TITLE,
    TOKEN_END
  } kind;
  /* The place of FIRST is set for every kind.  */
  struct number first, second;
  /* The blank lines just before it.  */
  uintmax_t blanks;
  struct excerpt title;
};

/* The marks that may surround or separate the numbers of a pair.  */
static inline bool
token_is_punctuation (int32_t character)
{
  static const bool marks[0x80] = {
    [','] = true, [';'] = true, ['('] = true, [')'] = true, ['['] = true,
    [']'] = true, ['{'] = true, ['}'] = true, ['"'] = true, ['\''] = true
  };
  return character >= 0 && character < 0x80 && marks[character];
}

#endif
