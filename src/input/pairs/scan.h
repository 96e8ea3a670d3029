/* Stage 4 of judge input: tokens, from text in any accepted form.  Comments,
   punctuation and code fences end here.  */

#ifndef INPUT_PAIRS_SCAN_H
#define INPUT_PAIRS_SCAN_H

#include "input/pairs/fast.h"
#include "input/pairs/token.h"

struct scanner
{
  struct text *text;
  bool strict;
  /* The line being scanned.  */
  struct line_so_far
  {
    uintmax_t numbers;
    bool punctuated, has_text;
  } line;
  /* The blank lines since the last token.  */
  uintmax_t blanks;
  /* The marks of the code fence that is open, or 0.  */
  size_t fence;
  /* The rest of a title's line is still to be skipped.  */
  bool in_title;
  /* If it has a place: the number that showed a 0 before it to be lone.  */
  struct number held;

  /* The latest preview, and what it was asked.  */
  struct fast_request request;
  struct fast_run run;
  struct cell cells[FAST_ROOM];
};

void scanner_start (struct scanner *scanner, struct text *text, bool strict);

bool scanner_next (struct scanner *scanner, struct token *token,
                   struct fault *fault);

/* Set *CELLS to the pairs that scanner_next would give next, each number less
   1, and return how many: from 0 to MOST.  None is taken.  All have blank
   lines before them if SPACED, and otherwise none has.  Their tokens would
   have nothing else of note.  */
size_t scanner_preview (struct scanner *scanner, size_t most, bool spaced,
                        const struct cell **cells);

/* Take the first COUNT pairs of the preview.  */
void scanner_take (struct scanner *scanner, size_t count);

/* Where the input goes on, or no place if it does not.  */
struct place scanner_find_rest (struct scanner *scanner);

/* For --strict: wait for the end of the input, and fail if it goes on.  */
bool scanner_expect_end (struct scanner *scanner, struct fault *fault);

#endif
