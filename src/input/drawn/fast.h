/* The fast scan of drawn boards: up to 64 cells a step.  */

#ifndef INPUT_DRAWN_FAST_H
#define INPUT_DRAWN_FAST_H

#include "input/drawn/line.h"
#include "input/text.h"

/* The cells that the SIZE bytes at AT, at most 64, start with.  */
struct cell_run fast_scan_cells_portable (const unsigned char *at,
                                          size_t size);
struct cell_run fast_scan_cells_avx2 (const unsigned char *at, size_t size);

/* The bytes with which a file writes a safe cell and a mine.  */
struct alphabet
{
  unsigned char safe, mine;
};

/* Put into LINE at most MOST whole lines that BYTES start with, all as wide as
   the first: cells of ALPHABET, 'c' or '!' side by side, and then a line end
   like that of the first.  Set the rows, their width, symbols and gaps, and
   return the bytes taken.  */
size_t fast_scan_rows_portable (struct block bytes, size_t most,
                                struct alphabet alphabet, struct line *line);
size_t fast_scan_rows_avx2 (struct block bytes, size_t most,
                            struct alphabet alphabet, struct line *line);

#endif
