/* Placing the mines that the fast scan has read: the path of nearly every
   pair.  */

#ifndef INPUT_MINES_H
#define INPUT_MINES_H

#include "solver/board.h"

/* Place at most MOST pairs of ENTRIES on the square BOARD, and return how
   many.  Stop before one that calls for more thought: a PLAIN_BLANK, a mine
   off the board, or a repeated one.  The board's count is left alone.  */
size_t mines_place_portable (struct board *board, const uint16_t *entries,
                             size_t most);

/* The same, if cpu_use_avx2.  It may read 16 entries past a PLAIN_BLANK.  */
size_t mines_place_avx2 (struct board *board, const uint16_t *entries,
                         size_t most);

#endif
