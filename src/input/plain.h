/* The fast scan: many plain lines at once.

   A plain line is empty, or is two numbers with one space between them, each
   of one to four digits and not starting with 0.  It ends in LF or CRLF.
   Since a plain line can be written in only one way, its numbers tell all
   that a message could say about it.  Any other line, "0 0" included, is
   left to the general scanner.  */

#ifndef INPUT_PLAIN_H
#define INPUT_PLAIN_H

#include <stddef.h>
#include <stdint.h>

enum
{
  /* The one entry that an empty line yields.  */
  PLAIN_BLANK = 0,
  PLAIN_MOST_DIGITS = 4,
  /* One scan takes no more, so that its numbers stay in the fastest cache.  */
  PLAIN_MOST_BYTES = 4096,
  /* The entries that a scan may write to.  */
  PLAIN_ROOM = PLAIN_MOST_BYTES + 64
};

struct plain_run
{
  size_t bytes, entries;
};

/* Convert the whole plain lines that the SIZE bytes at TEXT start with.  SIZE
   is at most PLAIN_MOST_BYTES.  The byte before TEXT must be LF, and
   SOURCE_MARGIN bytes on either side must be readable.  */
struct plain_run plain_scan_portable (const unsigned char *text, size_t size,
                                      uint16_t entries[PLAIN_ROOM]);

/* The same, if cpu_use_avx2.  */
struct plain_run plain_scan_avx2 (const unsigned char *text, size_t size,
                                  uint16_t entries[PLAIN_ROOM]);

#endif
