/* The characters that are cells of a drawn board.  */

#ifndef INPUT_DRAWN_SYMBOLS_H
#define INPUT_DRAWN_SYMBOLS_H

#include "support/bits.h"

/* What a character stands for.  A set of them tells what a row has shown.  */
enum symbol
{
  /* The value of a digit from 0 to 8.  */
  SYMBOL_VALUE = 0xf,
  SYMBOL_DIGIT = 1 << 4,
  SYMBOL_ZERO = 1 << 5,
  SYMBOL_MINE = 1 << 6,
  SYMBOL_TOUCH = 1 << 7,
  /* The five ways to write a safe cell.  */
  SYMBOL_DOT = 1 << 8,
  SYMBOL_UNDERSCORE = 1 << 9,
  SYMBOL_QUESTION = 1 << 10,
  SYMBOL_E = 1 << 11,
  SYMBOL_FALSE = 1 << 12,
  SYMBOL_SAFE = 0x1f << 8,
  /* The ways to write a mine that is not touched.  */
  SYMBOL_STAR = 1 << 13,
  SYMBOL_HASH = 1 << 14,
  SYMBOL_X = 1 << 15,
  SYMBOL_M = 1 << 16,
  SYMBOL_TRUE = 1 << 17,
  SYMBOL_NINE = 1 << 18,
  SYMBOL_MINE_SIGNS = 0x3f << 13,
  /* A safe cell that is touched.  */
  SYMBOL_C = 1 << 19,
  SYMBOL_BITS = 20,
  SYMBOL_PUNCTUATION = SYMBOL_DOT | SYMBOL_UNDERSCORE | SYMBOL_QUESTION
                       | SYMBOL_STAR | SYMBOL_HASH
};

/* 0 if CHARACTER is no cell.  */
static inline unsigned
symbol_of (int32_t character)
{
  /* clang-format off */
  static const uint32_t symbols[0x80] = {
    ['*'] = SYMBOL_MINE | SYMBOL_STAR, ['#'] = SYMBOL_MINE | SYMBOL_HASH,
    ['X'] = SYMBOL_MINE | SYMBOL_X, ['x'] = SYMBOL_MINE | SYMBOL_X,
    ['M'] = SYMBOL_MINE | SYMBOL_M, ['m'] = SYMBOL_MINE | SYMBOL_M,
    ['!'] = SYMBOL_MINE | SYMBOL_TOUCH,
    ['C'] = SYMBOL_TOUCH | SYMBOL_C, ['c'] = SYMBOL_TOUCH | SYMBOL_C,
    ['.'] = SYMBOL_DOT, ['_'] = SYMBOL_UNDERSCORE, ['?'] = SYMBOL_QUESTION,
    ['E'] = SYMBOL_E, ['e'] = SYMBOL_E,
    ['0'] = SYMBOL_DIGIT | SYMBOL_ZERO,
    ['1'] = SYMBOL_DIGIT | 1, ['2'] = SYMBOL_DIGIT | 2,
    ['3'] = SYMBOL_DIGIT | 3, ['4'] = SYMBOL_DIGIT | 4,
    ['5'] = SYMBOL_DIGIT | 5, ['6'] = SYMBOL_DIGIT | 6,
    ['7'] = SYMBOL_DIGIT | 7, ['8'] = SYMBOL_DIGIT | 8,
    ['9'] = SYMBOL_DIGIT | SYMBOL_MINE | SYMBOL_NINE,
  };
  /* clang-format on */
  return character >= 0 && character < 0x80 ? symbols[character] : 0;
}

/* How the lowest of the safe cells in SYMBOLS is written.  */
static inline const char *
symbol_safe_name (unsigned symbols)
{
  static const char *const names[] = { ".", "_", "?", "E", "false" };
  return names[bits_lowest ((symbols & SYMBOL_SAFE) / SYMBOL_DOT)];
}

#endif
