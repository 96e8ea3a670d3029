/* Likely causes: what the layout of judge input says about a mistake in it.

   A wrong M, or a line with one or three numbers, shifts all that follows,
   so the error shows lines later, or not at all.  Layout never decides what
   the input means.  The parser reports each token here, and asks for warnings
   and notes.  */

#ifndef INPUT_PAIRS_LAYOUT_H
#define INPUT_PAIRS_LAYOUT_H

#include "input/pairs/token.h"

/* How one case is laid out.  */
struct outline
{
  struct place place; /* Of its header.  */
  uint32_t side, mines;
  /* Blank lines stand before its header.  */
  bool after_blank;
  /* Some pair of it has no blank line before it; some pair has one.  */
  bool tight, loose;
  /* If a blank line follows any pair of it: the pairs before the first such
     line.  Else 0.  */
  uint32_t pairs_before_blank;
};

/* Starts zeroed, for each file.  */
struct layout
{
  /* PREVIOUS is set only if the anchor is not the current case.  */
  struct outline current, previous;
  /* The last case whose header surely was one, and how many cases back that
     is; 0 for the current case.  */
  struct outline anchor;
  unsigned anchor_distance;
  /* The file is seen to have blank lines between its cases.  */
  bool separates_cases;
  /* Since the anchor: the last number of the first line of one or three.  */
  struct number odd;
  /* In the current case: the first line of three numbers, and the first that
     is one number with zeros in front.  */
  uintmax_t line_of_three, padded_line;
  /* The line of the first header.  */
  uintmax_t first_line;
};

/* For the functions below.  */
void layout_doubt_header (struct layout *layout);
void layout_find_warning (const struct layout *layout,
                          const struct warner *warner);

/* A case starts as HEADER says, whose other members are zero.  */
static ALWAYS_INLINE void
layout_start_case (struct layout *layout, struct outline header)
{
  const struct outline *last = &layout->current;
  layout->line_of_three = layout->padded_line = 0;
  if (last->place.line == 0)
    layout->first_line = header.place.line;
  /* In a double-spaced file, a blank line means nothing.  */
  if (last->place.line == 0
      || (header.after_blank && (last->tight || last->mines == 0)))
    {
      layout->anchor_distance = 0;
      layout->separates_cases = last->tight;
      layout->odd.place.line = 0;
    }
  else
    layout_doubt_header (layout);
  layout->current = header;
}

/* After INDEX pairs, the case goes on with BLANKS blank lines and COUNT
   pairs.  */
static inline void
layout_add_pairs (struct layout *layout, uint32_t index, uintmax_t blanks,
                  size_t count)
{
  struct outline *current = &layout->current;
  current->tight |= blanks == 0 || count > 1;
  if (blanks == 0)
    return;
  current->loose = true;
  if (current->pairs_before_blank == 0)
    current->pairs_before_blank = index;
}

/* TOKEN is part of the case; take note of its odd lines.  */
void layout_add_token (struct layout *layout, const struct token *token);

/* The case is complete and valid.  Warn if it may not be what was meant.  */
static inline void
layout_warn (const struct layout *layout, const struct warner *warner)
{
  if (layout->line_of_three | layout->padded_line || layout->current.loose
      || (layout->anchor_distance > 0 && layout->previous.loose))
    layout_find_warning (layout, warner);
}

/* Each of these gives FAULT the likely cause, if there is one.  */

/* The current header is impossible.  */
COLD void layout_explain_header (const struct layout *layout,
                                 struct fault *fault);

/* TOKEN, after INDEX pairs of the case, is no cell of its board.  Return
   whether the cause is a guess, without a sign in the layout.  */
COLD bool layout_explain_cell (const struct layout *layout,
                               const struct token *token, uint32_t index,
                               struct fault *fault);

#endif
