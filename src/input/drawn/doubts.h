/* Warnings about drawn boards that are valid, but may not be what was meant.
   The parser reports what it reads, and this changes no result.  */

#ifndef INPUT_DRAWN_DOUBTS_H
#define INPUT_DRAWN_DOUBTS_H

#include "input/drawn/drawing.h"

/* Starts zeroed.  */
struct doubts
{
  /* Its width is 0 unless only blank lines set it apart from the next.  */
  struct last_board
  {
    size_t width;
    bool has_one_row, marked, solved;
  } last;
  /* The width of the line just before, if it was a row or a label like
     one.  */
  size_t width_above;
  /* If a place: that line was such a label, and got no warning.  */
  struct place label;
};

/* LINE has been read.  */
void doubts_see_line (struct doubts *doubts, const struct line *line,
                      bool digits, const struct warner *warner);

/* A label sets the next board apart from the last.  */
static inline void
doubts_set_apart (struct doubts *doubts)
{
  doubts->last.width = 0;
}

/* DRAWING is complete.  It is SET_APART if a size, a count of boards or a
   bracket shows where it ends.  */
void doubts_see_board (struct doubts *doubts, const struct drawing *drawing,
                       bool set_apart, const struct warner *warner);

/* Add a note to FAULT, which is about the width of LINE in DRAWING, if gaps
   may be the cause.  Return false.  */
COLD bool doubts_explain_width (const struct drawing *drawing,
                                const struct line *line, struct fault *fault);

#endif
