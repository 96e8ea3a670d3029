/* The brackets of arrays.  */

#ifndef INPUT_DRAWN_BRACKETS_H
#define INPUT_DRAWN_BRACKETS_H

#include "support/fault.h"

/* Far more than the three levels of a list of boards.  */
enum
{
  DEEPEST_BRACKETS = 64
};

/* Those that are open.  */
struct brackets
{
  size_t depth;
  /* A name came before the outermost; and that belongs to a call, as in
     NumPy's "array([[0, 1]], dtype=int8)".  */
  bool is_named, in_call;
  /* The outermost has closed on the current line.  */
  bool have_closed;
  /* Of the outermost.  */
  struct place place;
};

static inline bool
is_opening (int32_t character)
{
  return character == '[' || character == '{' || character == '(';
}

static inline bool
is_closing (int32_t character)
{
  return character == ']' || character == '}' || character == ')';
}

static inline bool
is_quote (int32_t character)
{
  return character == '"' || character == '\'';
}

#endif
