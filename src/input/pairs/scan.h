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
    unsigned punctuation;
    bool has_text;
  } line;
  /* The blank lines since the last token.  */
  uintmax_t blanks;
  /* The marks of the code fence that is open, or 0.  */
  size_t fence;
  /* The rest of a title's line is still to be skipped.  */
  bool in_title;
  /* If it has a place: the number that showed a 0 before it to be lone.  */
  struct number held;

  /* What the fast scan has found, of which so many pairs and blank lines are
     taken.  The text stays at its start until it is done with.  */
  size_t pairs_taken, blanks_taken;
  bool run_has_lines;
  /* How far the next scan may go; not far, after one was found in vain.  */
  size_t reach;
  struct fast_run run;
};

/* Pairs that scanner_next would give next, with nothing of note in their
   tokens but this.  */
struct preview
{
  /* Each number less 1.  */
  const struct cell *cells;
  size_t count;
  /* The blank lines before the first; the others have none.  */
  uintmax_t blanks;
  /* The line that the first starts; or 0 if it is not alone on its line.  */
  uintmax_t line;
};

/* SCANNER must be zeroed.  If STRICT, it takes only the statement's form.  */
void scanner_start (struct scanner *scanner, struct text *text, bool strict);

/* Read the next TOKEN, or set FAULT.  It waits for no input beyond the line of
   a pair.  */
bool scanner_next (struct scanner *scanner, struct token *token,
                   struct fault *fault);

/* For scanner_preview.  */
void scanner_refill (struct scanner *scanner, size_t wanted);

/* Look at the next pairs, which may be none, without taking them.  At least
   WANTED are needed; 0 asks only for pairs that are alone on their lines.  */
static ALWAYS_INLINE struct preview
scanner_preview (struct scanner *scanner, size_t wanted)
{
  const struct fast_run *run = &scanner->run;
  if (scanner->pairs_taken == run->pairs)
    scanner_refill (scanner, wanted);
  size_t first = scanner->pairs_taken;
  size_t blank = scanner->blanks_taken;
  for (; run->blanks[blank] == first && blank < run->blank_lines; blank++)
    scanner->blanks++;
  scanner->blanks_taken = blank;
  return (struct preview){
    run->cells + first, run->blanks[blank] - first, scanner->blanks,
    scanner->run_has_lines ? scanner->text->place.line + first + blank : 0
  };
}

/* Take the first COUNT pairs of the preview, at least one.  */
static inline void
scanner_take (struct scanner *scanner, size_t count)
{
  scanner->pairs_taken += count;
  scanner->blanks = 0;
}

/* Where the input goes on, or no place if it does not.  */
struct place scanner_find_rest (struct scanner *scanner);

/* For --strict: wait for the end of the input, and fail if it goes on.  */
bool scanner_expect_end (struct scanner *scanner, struct fault *fault);

#endif
