/* The fast scan of judge input: many pairs at once.

   It takes numbers of up to four digits with any ASCII separators, and
   comments after them.  It stops before anything else, which is left to the
   general scanner.  */

#ifndef INPUT_PAIRS_FAST_H
#define INPUT_PAIRS_FAST_H

#include "input/text.h"
#include "solver/plane.h"

enum
{
  /* One scan stops soon after this many pairs and blank lines, so that its
     cells stay in the fastest cache.  */
  FAST_MOST = 1024,
  FAST_ROOM = FAST_MOST + 64
};

/* What a scan has taken.  */
struct fast_run
{
  size_t bytes, pairs, blank_lines;
  /* For each blank line, the pairs before it; and then PAIRS.  */
  uint16_t blanks[FAST_ROOM + 1];
  /* Each pair, less 1.  */
  struct cell cells[FAST_ROOM];
};

/* Take whole lines of BYTES that are blank or hold one pair, about MOST of
   them.  If STRICT, take only lines that --strict accepts.  */
void fast_scan_lines_portable (struct fast_run *run, struct block bytes,
                               size_t most, bool strict);
void fast_scan_lines_avx2 (struct fast_run *run, struct block bytes,
                           size_t most, bool strict);

/* Take at most MOST pairs within one line, with only spaces between them, and
   each followed by a further number.  */
void fast_scan_words_portable (struct fast_run *run, struct block bytes,
                               size_t most);
void fast_scan_words_avx2 (struct fast_run *run, struct block bytes,
                           size_t most);

#endif
