/* Pairs of numbers from judge input.  Plain lines come from the fast scan,
   all others from the general or the strict scanner; the reader cannot tell
   which.  */

#ifndef INPUT_SCANNER_H
#define INPUT_SCANNER_H

#include "input/lines.h"
#include "input/plain.h"

struct pair
{
  struct number first, second;
  /* The blank lines just before it.  */
  uintmax_t blanks;
};

enum pair_result
{
  PAIR_WHOLE,
  /* Only the first number, and then the end of a file.  */
  PAIR_HALF,
  /* The end of the input, at the place of the first number.  */
  PAIR_NONE,
  PAIR_FAULT
};

struct scanner
{
  /* The entries of the fast scan that are not yet taken, and after them a
     PLAIN_BLANK.  They come after the tokens in the queue of LINES.  Their
     bytes are consumed already, but the place of the text moves on only as
     they are taken.  */
  const uint16_t *plain, *plain_end;
  struct lines lines;
  uint16_t entries[PLAIN_ROOM];
};

void scanner_start (struct scanner *scanner, struct reading *reading);

/* The entries with which the input goes on, for a caller that takes them in
   bulk.  They stop at a PLAIN_BLANK, which may well be the first.  */
static inline const uint16_t *
scanner_plain_pairs (const struct scanner *scanner)
{
  return scanner->lines.count == 0 ? scanner->plain : scanner->plain_end;
}

/* If those entries are one blank line and then a pair: that pair.  */
static inline const uint16_t *
scanner_plain_pairs_after_blank (const struct scanner *scanner)
{
  const uint16_t *entry = scanner_plain_pairs (scanner);
  return entry < scanner->plain_end && entry[0] == PLAIN_BLANK
                 && entry[1] != PLAIN_BLANK
             ? entry + 1
             : NULL;
}

static inline void
scanner_skip_blank (struct scanner *scanner)
{
  scanner->plain++;
  scanner->lines.reading->text.place.line++;
}

/* Take COUNT of those pairs.  */
static inline void
scanner_skip_pairs (struct scanner *scanner, size_t count)
{
  scanner->plain += 2 * count;
  scanner->lines.reading->text.place.line += count;
}

/* Take the next entries of the fast scan, up to and including a pair.  False
   if they run out first.  */
static ALWAYS_INLINE bool
scanner_take_plain (struct scanner *scanner, struct pair *pair)
{
  struct lines *lines = &scanner->lines;
  const struct place *place = &lines->reading->text.place;
  for (; *scanner->plain == PLAIN_BLANK; scanner_skip_blank (scanner))
    {
      if (scanner->plain == scanner->plain_end)
        return false;
      lines->blanks++;
    }

  uint32_t first = scanner->plain[0];
  uintmax_t digits = 1U + (first >= 10) + (first >= 100) + (first >= 1000);
  pair->first = (struct number){ { place->line, 1 }, first, false };
  pair->second = (struct number){ { place->line, digits + 2 },
                                  scanner->plain[1],
                                  false };
  pair->blanks = lines->blanks;
  lines->blanks = 0;
  scanner_skip_pairs (scanner, 1);
  return true;
}

enum pair_result scanner_scan_pair (struct scanner *scanner,
                                    enum expectation expectation,
                                    struct pair *pair);

/* Take the next pair, however its numbers are spread over lines.  */
static ALWAYS_INLINE enum pair_result
scanner_pair (struct scanner *scanner, enum expectation expectation,
              struct pair *pair)
{
  if (scanner->lines.count == 0 && scanner_take_plain (scanner, pair))
    return PAIR_WHOLE;
  return scanner_scan_pair (scanner, expectation, pair);
}

/* Where the input goes on, or no place if it ends or is slow to say.  The
   last thing to ask of a scanner.  */
struct place scanner_find_rest (struct scanner *scanner);

#endif
