/* What the layout of judge input says about a mistake in it.

   A wrong M, a lost line or a line with one number shifts all that follows, so
   the error shows lines later, or not at all.  Layout never decides what the
   input means.  It refuses input whose blank lines show a shift, and gives an
   error its likely cause.  The parser reports each token here.  */

#ifndef INPUT_PAIRS_LAYOUT_H
#define INPUT_PAIRS_LAYOUT_H

#include "input/pairs/token.h"
#include "solver/plane.h"

/* How one case is laid out.  */
struct case_layout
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

/* The lines after a blank one in the middle of a case.  If they turn out to be
   a valid case themselves, the cases are out of step.  */
struct paragraph
{
  uintmax_t line;
  /* Its N, if it may still be a case; or 0.  And the pairs that it lacks.  */
  uint32_t side, lacking;
  /* The header of the case that should have ended before it, and its M.  */
  struct place suspect;
  uint32_t suspect_mines;
};

/* Starts zeroed, for each file.  */
struct layout
{
  struct case_layout current;
  struct paragraph paragraph;
  /* The last case whose header surely was one, and how many cases back that
     is; 0 for the current case.  */
  struct case_layout anchor;
  unsigned anchor_distance;
  /* The file is seen to have blank lines between its cases.  */
  bool separates_cases;
  /* Since the anchor: the first number that is alone on its line.  */
  struct number odd;
  /* The line of the first header.  */
  uintmax_t first_line;
};

/* For the functions below.  */
void layout_doubt_header (struct layout *layout);

/* Whether the lines since the last blank one are a whole case, but were not
   read as one.  That is an error if a blank line or the end follows.  */
static inline bool
layout_is_out_of_step (const struct layout *layout)
{
  return layout->paragraph.side > 0 && layout->paragraph.lacking == 0;
}

/* The COUNT PAIRS come next, each number less 1, with no blank line before or
   among them.  */
static inline void
layout_continue_paragraph (struct layout *layout, const struct cell *pairs,
                           size_t count)
{
  struct paragraph *paragraph = &layout->paragraph;
  for (size_t i = 0; i < count && paragraph->side > 0; i++)
    if (paragraph->lacking-- == 0 || pairs[i].row >= paragraph->side
        || pairs[i].column >= paragraph->side)
      paragraph->side = 0;
}

/* A case starts as HEADER says, whose other members are zero.  */
static ALWAYS_INLINE void
layout_start_case (struct layout *layout, struct case_layout header)
{
  const struct case_layout *last = &layout->current;
  if (header.after_blank)
    layout->paragraph.side = 0;
  layout_continue_paragraph (layout,
                             &(struct cell){ (uint16_t)(header.side - 1),
                                             (uint16_t)(header.mines - 1) },
                             1);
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

/* After INDEX pairs, the case goes on with BLANKS blank lines, and then from
   LINE on with the COUNT CELLS.  */
static ALWAYS_INLINE void
layout_add_cells (struct layout *layout, uint32_t index, uintmax_t blanks,
                  uintmax_t line, const struct cell *cells, size_t count)
{
  struct case_layout *current = &layout->current;
  current->tight |= blanks == 0 || count > 1;
  if (blanks == 0)
    {
      layout_continue_paragraph (layout, cells, count);
      return;
    }
  current->loose = true;
  if (current->pairs_before_blank == 0)
    current->pairs_before_blank = index;
  const struct case_layout *suspect
      = layout->anchor_distance > 0 ? &layout->anchor : current;
  layout->paragraph
      = (struct paragraph){ line, cells->row + 1U, cells->column + 2U,
                            suspect->place, suspect->mines };
  layout_continue_paragraph (layout, cells + 1, count - 1);
}

/* TOKEN comes next, IN_CASE or after one.  Fail if it shows that the cases are
   out of step, if it ends a line of three numbers, or if it may be a drawn
   row.  */
bool layout_check_token (const struct layout *layout,
                         const struct token *token, bool in_case,
                         struct fault *fault);

/* TOKEN is part of the current case; take note of a line of one number.  */
void layout_note_odd_line (struct layout *layout, const struct token *token);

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
