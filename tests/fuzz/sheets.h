/* Boards in a spreadsheet, saved as spreadsheets save them.  */

#ifndef TESTS_FUZZ_SHEETS_H
#define TESTS_FUZZ_SHEETS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Make a sheet of a few boards from the SIZE bytes at CHOICES, with or without
   titles, labels and empty rows between them.  Cut off or pad its edges.
   Return whether it is read as those boards with their sizes, is refused
   without them, and is read right or refused with a stray character at one
   place.  If not, print it.  */
bool sheets_hold (const uint8_t *choices, size_t size);

/* Likewise for a small sheet, with a stray character at each place in turn.  */
bool sheets_hold_with_strays (const uint8_t *choices, size_t size);

#endif
