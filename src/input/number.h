/* One number of judge input, in any of the ways that people write it.  */

#ifndef INPUT_NUMBER_H
#define INPUT_NUMBER_H

#include "input/reading.h"

/* What the reader is about to take.  */
enum expectation
{
  EXPECT_CELL,
  EXPECT_HEADER,
  /* A header, with which a file may start.  */
  EXPECT_FILE
};

struct number
{
  struct place place;
  uint32_t value;
  /* The input ends right after its digits, so there may have been more.  */
  bool ends_input;
};

/* The marks that may surround or separate the numbers of a pair.  */
static inline bool
number_is_punctuation (int32_t character)
{
  switch (character)
    {
    case ',':
    case ';':
    case '(':
    case ')':
    case '[':
    case ']':
    case '{':
    case '}':
    case '"':
    case '\'':
      return true;
    default:
      return false;
    }
}

/* A run of characters between separators.  Starts zeroed.  */
struct word
{
  struct excerpt excerpt;
  /* The same characters as ASCII, with '?' for the others.  */
  char folded[EXCERPT_CHARACTERS + 1];
};

/* Move the next character of TEXT, which has been peeked at, to WORD.  */
void number_extend_word (struct word *word, struct text *text);

/* If WORD, which starts at PLACE, looks like a row of a drawn board, set the
   fault and return true.  */
bool number_refuse_drawing (struct reading *reading, struct place place,
                            const struct word *word);

/* Read the word that comes next, such as "5", "+5", "005" or "5.0", into
   *NUMBER.  If STOP_AFTER_ZEROS, a run of zeros is a word of its own.  For
   anything else, set a fault that says what it is, and return false.  */
bool number_read (struct reading *reading, enum expectation expectation,
                  bool stop_after_zeros, struct number *number);

#endif
