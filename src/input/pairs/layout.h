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
};

/* A case starts with HEADER.  */
void layout_start_case (struct layout *layout, const struct token *header);

/* The case goes on with TOKEN, after INDEX pairs.  */
void layout_add (struct layout *layout, const struct token *token,
                 uint32_t index);

/* It goes on with pairs that have no blank lines before them.  */
static inline void
layout_add_tight (struct layout *layout)
{
  layout->current.tight = true;
}

/* Whether further pairs with blank lines before them would change nothing.  */
static inline bool
layout_is_double_spaced (const struct layout *layout)
{
  return layout->current.pairs_before_blank != 0 && !layout->current.tight;
}

/* The case is complete and valid.  Warn if it may not be what was meant.  */
void layout_warn (const struct layout *layout, const struct warner *warner);

/* Each of these gives FAULT the likely cause, if there is one.  */

/* The current header is impossible.  */
COLD void layout_explain_header (const struct layout *layout,
                                 struct fault *fault);

/* TOKEN, after INDEX pairs of the case, is no cell of its board.  */
COLD void layout_explain_cell (const struct layout *layout,
                               const struct token *token, uint32_t index,
                               struct fault *fault);

#endif
