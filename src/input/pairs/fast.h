/* The fast scan of judge input: many pairs at once.

   It takes numbers of up to four digits, with any ASCII separators, for as
   long as no line end comes within a pair.  It stops before anything else,
   and leaves that to the general scanner.  */

#ifndef INPUT_PAIRS_FAST_H
#define INPUT_PAIRS_FAST_H

#include "input/decode.h"
#include "solver/plane.h"

enum
{
  /* One scan takes no more, so that its cells stay in the fastest cache.  */
  FAST_MOST_PAIRS = 512,
  /* The cells that a scan may write to.  */
  FAST_ROOM = FAST_MOST_PAIRS + 32
};

struct fast_request
{
  /* They start a line or, after NUMBERS_ON_LINE numbers, a pair.  */
  struct block bytes;
  uintmax_t numbers_on_line;
  size_t most;
  /* Take only pairs with blank lines before them; else only those without.  */
  bool spaced;
  /* Take only lines that --strict accepts.  */
  bool strict;
};

/* What was taken.  It ends after a line end, or before a number.  */
struct fast_run
{
  size_t pairs, bytes, lines;
  /* Since the last line end.  */
  size_t bytes_on_line;
  uintmax_t numbers_on_line;
};

/* Store each pair, less 1, as a cell.  */
struct fast_run fast_scan_pairs_portable (const struct fast_request *request,
                                          struct cell cells[FAST_ROOM]);
struct fast_run fast_scan_pairs_avx2 (const struct fast_request *request,
                                      struct cell cells[FAST_ROOM]);

#endif
