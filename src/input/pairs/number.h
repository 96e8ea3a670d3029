/* One number of judge input, in any of the ways that people write it.  */

#ifndef INPUT_PAIRS_NUMBER_H
#define INPUT_PAIRS_NUMBER_H

#include "input/pairs/token.h"

/* Read the word that comes next, such as "5", "+5", "005" or "5.0", into
   *NUMBER.  For any other word, fail with a fault that says what it is.  */
bool number_read (struct text *text, struct number *number,
                  struct fault *fault);

/* Take the "0", "00" or "0.0" that comes next, whatever follows it.  */
void number_skip_zero (struct text *text);

/* Whether WORD is made like a row of a drawn board.  */
bool number_is_drawing (struct excerpt *word);

/* Fail, saying why WORD at PLACE is not a number.  */
COLD bool number_refuse_word (struct excerpt *word, struct place place,
                              struct fault *fault);

#endif
