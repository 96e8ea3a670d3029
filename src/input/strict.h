/* Lines exactly as the statement writes them, for --strict.  These work on
   the bytes, below the decoding layer that would forgive too much.  */

#ifndef INPUT_STRICT_H
#define INPUT_STRICT_H

#include "input/number.h"

enum strict_line
{
  STRICT_PAIR,
  STRICT_BLANK,
  STRICT_END,
  STRICT_FAULT
};

/* Read one line.  For STRICT_PAIR, fill NUMBERS.  */
enum strict_line strict_read_line (struct reading *reading,
                                   struct number numbers[2]);

/* Wait for the end of the input.  False, with the fault set, if anything
   comes first.  */
bool strict_expect_end (struct reading *reading);

#endif
