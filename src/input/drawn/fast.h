/* The fast scan of drawn boards: up to 64 cells a step.  */

#ifndef INPUT_DRAWN_FAST_H
#define INPUT_DRAWN_FAST_H

#include "input/decode.h"
#include "input/drawn/line.h"

/* The cells that the SIZE bytes at AT, at most 64, start with.  */
struct cell_run fast_scan_cells_portable (const unsigned char *at,
                                          size_t size);
struct cell_run fast_scan_cells_avx2 (const unsigned char *at, size_t size);

/* Put into LINE at most MOST whole lines that BYTES start with, each of them
   cells side by side and then at most spaces.  Digits are cells only with
   DIGITS.  Set the rows, their width, symbols and gaps, and return the bytes
   taken; 0 if there is no such line.  */
size_t fast_scan_rows_portable (struct block bytes, size_t most, bool digits,
                                struct line *line);
size_t fast_scan_rows_avx2 (struct block bytes, size_t most, bool digits,
                            struct line *line);

#endif
