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
  /* The ways to write a safe cell.  A blank has no symbol.  */
  SYMBOL_DOT = 1 << 8,
  SYMBOL_UNDERSCORE = 1 << 9,
  SYMBOL_QUESTION = 1 << 10,
  SYMBOL_E = 1 << 11,
  SYMBOL_O = 1 << 12,
  SYMBOL_DASH = 1 << 13,
  SYMBOL_MIDDLE_DOT = 1 << 14,
  SYMBOL_FALSE = 1 << 15,
  SYMBOL_SAFE = 0xff << 8,
  /* The ways to write a mine that is not touched.  */
  SYMBOL_STAR = 1 << 16,
  SYMBOL_HASH = 1 << 17,
  SYMBOL_X = 1 << 18,
  SYMBOL_M = 1 << 19,
  SYMBOL_TRUE = 1 << 20,
  SYMBOL_NINE = 1 << 21,
  SYMBOL_MINE_SIGNS = 0x3f << 16,
  /* A safe cell that is touched.  */
  SYMBOL_C = 1 << 22,
  SYMBOL_BITS = 23,
  /* Any sign for a safe cell with no count in it.  */
  SYMBOL_EMPTY = SYMBOL_SAFE | SYMBOL_ZERO,
  SYMBOL_PUNCTUATION = SYMBOL_DOT | SYMBOL_UNDERSCORE | SYMBOL_QUESTION
                       | SYMBOL_DASH | SYMBOL_MIDDLE_DOT | SYMBOL_STAR
                       | SYMBOL_HASH
};

/* 0 if CHARACTER is no cell.  */
static inline unsigned
symbol_of (int32_t character)
{
  /* clang-format off */
  static const uint32_t symbols[0x100] = {
    ['*'] = SYMBOL_MINE | SYMBOL_STAR, ['#'] = SYMBOL_MINE | SYMBOL_HASH,
    ['X'] = SYMBOL_MINE | SYMBOL_X, ['x'] = SYMBOL_MINE | SYMBOL_X,
    ['M'] = SYMBOL_MINE | SYMBOL_M, ['m'] = SYMBOL_MINE | SYMBOL_M,
    ['!'] = SYMBOL_MINE | SYMBOL_TOUCH,
    ['C'] = SYMBOL_TOUCH | SYMBOL_C, ['c'] = SYMBOL_TOUCH | SYMBOL_C,
    ['.'] = SYMBOL_DOT, ['_'] = SYMBOL_UNDERSCORE, ['?'] = SYMBOL_QUESTION,
    ['E'] = SYMBOL_E, ['e'] = SYMBOL_E,
    ['O'] = SYMBOL_O, ['o'] = SYMBOL_O, ['-'] = SYMBOL_DASH,
    [0xb7] = SYMBOL_MIDDLE_DOT,
    ['0'] = SYMBOL_DIGIT | SYMBOL_ZERO,
    ['1'] = SYMBOL_DIGIT | 1, ['2'] = SYMBOL_DIGIT | 2,
    ['3'] = SYMBOL_DIGIT | 3, ['4'] = SYMBOL_DIGIT | 4,
    ['5'] = SYMBOL_DIGIT | 5, ['6'] = SYMBOL_DIGIT | 6,
    ['7'] = SYMBOL_DIGIT | 7, ['8'] = SYMBOL_DIGIT | 8,
    ['9'] = SYMBOL_DIGIT | SYMBOL_MINE | SYMBOL_NINE,
  };
  /* clang-format on */
  return character >= 0 && character < 0x100 ? symbols[character] : 0;
}

/* 0 if BYTE of UTF-8 is no cell by itself.  */
static inline unsigned
symbol_of_byte (int32_t byte)
{
  return (uint32_t)byte < 0x80 ? symbol_of (byte) : 0;
}

/* How the lowest of SIGNS is written, which are for safe cells or mines.  It
   is in UTF-8.  */
static inline const char *
symbol_name (unsigned signs)
{
  static const char *const names[]
      = { ".",     "_", "?", "E", "O", "-",    "\xc2\xb7",
          "false", "*", "#", "X", "M", "true", "9" };
  return names[bits_lowest (signs / SYMBOL_DOT)];
}

#endif
