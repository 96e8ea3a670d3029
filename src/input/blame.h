/* Finding the likely cause of an error in judge input.

   A wrong M, or a line with one or three numbers, shifts all that follows,
   so the error surfaces lines later.  Layout never decides what the input
   means, but it does show where the writer and the reader parted ways.  */

#ifndef INPUT_BLAME_H
#define INPUT_BLAME_H

#include "input/scanner.h"

/* How a case was laid out.  */
struct outline
{
  struct place place; /* Of its header.  */
  uint32_t side, mines;
  /* A blank line set its header apart.  */
  bool set_apart;
  /* Two of its pairs have no blank line between them; two have one.  */
  bool tight, loose;
  /* 1 + the number of pairs between its header and the first blank line that
     follows one of them, or 0 if there is no such line.  */
  uint32_t gap;
};

struct blame
{
  struct outline current;
  /* If DISTANCE is not 0, the current header may be no header at all, and
     ANCHOR, that many cases back, is the last that surely was one.  */
  struct outline anchor;
  unsigned distance;
  /* The case before, if no blank line follows it.  */
  struct outline joined;
  /* Of the first header.  */
  uintmax_t first_line;
};

/* Whether a blank line interrupts a case that is not double-spaced.  */
static inline bool
outline_is_torn (const struct outline *outline)
{
  return outline->gap != 0 && outline->tight;
}

/* The header to warn of if the current case, which is complete, seems out of
   step with the blank lines; else no place.  */
struct place blame_misstep (const struct blame *blame);

/* A case starts with HEADER.  */
void blame_start_case (struct blame *blame, struct lines *lines,
                       const struct pair *header);

/* The same for a header on a line of its own, at PLACE, that a blank line
   sets apart from a tight case: it clears all that came before.  */
static inline void
blame_start_apart (struct blame *blame, struct lines *lines,
                   struct place place, uint32_t side, uint32_t mines)
{
  blame->distance = 0;
  blame->current = (struct outline){
    .place = place, .side = side, .mines = mines, .set_apart = true
  };
  lines->odd.place.line = 0;
}

/* The case goes on with a pair, after BLANKS blank lines and INDEX pairs.  */
static inline void
blame_add_pair (struct blame *blame, uint32_t index, uintmax_t blanks)
{
  struct outline *current = &blame->current;
  if (blanks == 0)
    {
      current->tight = true;
      return;
    }
  current->loose = true;
  if (index > 0 && current->gap == 0)
    current->gap = index + 1;
}

/* These add notes to the fault of the reading.  */

/* The current header is impossible.  */
COLD void blame_header (const struct blame *blame, const struct lines *lines);

/* PAIR, of the current case, is off the board.  */
COLD void blame_cell (const struct blame *blame, const struct lines *lines,
                      const struct pair *pair);

/* The input ends after only PAIRS pairs of the current case.  */
COLD void blame_early_end (const struct blame *blame,
                           const struct lines *lines, uint32_t pairs);

#endif
