/* The fast scan of drawn boards: up to 64 bytes a step.  */

#ifndef INPUT_DRAWN_FAST_H
#define INPUT_DRAWN_FAST_H

#include "input/drawn/pattern.h"

/* The cells of the ALLOWED symbols that the SIZE bytes at AT, at most 64,
   start with.  */
struct cell_run fast_scan_cells_portable (const unsigned char *at, size_t size,
                                          unsigned allowed);
struct cell_run fast_scan_cells_avx2 (const unsigned char *at, size_t size,
                                      unsigned allowed);

/* Put into LINE the cells and the symbols of at most MOST rows of PATTERN that
   TEXT starts with, and return how many.  */
size_t fast_scan_rows_portable (const struct pattern *pattern,
                                const struct text *text, size_t most,
                                struct line_run *restrict line);
size_t fast_scan_rows_avx2 (const struct pattern *pattern,
                            const struct text *text, size_t most,
                            struct line_run *restrict line);

#endif
