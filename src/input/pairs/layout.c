/* The examples in this file have a slash for each line end.  */

#include <config.h>

#include "input/pairs/layout.h"

#include "solver/testcase.h"
#include "support/i18n.h"

enum
{
  /* Misread cases seldom stay valid for longer.  */
  FARTHEST_ANCHOR = 4
};

/* Whether a blank line interrupts the mines of a case that is not
   double-spaced.  Here M should be 1, and the next case is taken for mines:

       4 4 / 1 1 / 4 4 / / 3 1 / 2 2 / 1 3  */
static bool
is_interrupted (const struct case_layout *lines)
{
  return lines->pairs_before_blank != 0 && lines->tight;
}

/* Fail if NUMBER ends a line of three, or is alone and like "0010".  */
static bool
check_line (const struct number *number, struct fault *fault)
{
  const struct place place = { number->place.line, 1 };
  if (number->odd_line == 3)
    return fault_set (
        fault, place,
        _ ("this line has three numbers, but they go in twos: "
           "first N and M, then the row and column of each cell"));
  if (number->odd_line == 1 && number->padded)
    return fault_set (
        fault, place,
        _ ("this line may be a number or a row of a board; write "
           "a number without zeros in front"));
  return true;
}

void
layout_note_odd_line (struct layout *layout, const struct token *token)
{
  /* A pair that is merely split over two lines shifts nothing.  */
  if (token->kind != TOKEN_END && token->first.odd_line == 1
      && !(token->kind == TOKEN_PAIR && token->second.odd_line)
      && layout->odd.place.line == 0)
    layout->odd = token->first;
}

/* No blank line sets the next header apart from the current case.  While blank
   lines say that it is none, the anchor stays where it is.  */
void
layout_doubt_header (struct layout *layout)
{
  const struct case_layout *last = &layout->current;
  if (layout->anchor_distance == 0
      || layout->anchor_distance == FARTHEST_ANCHOR
      || !(layout->separates_cases || last->loose))
    {
      layout->anchor = *last;
      layout->anchor_distance = 0;
    }
  layout->anchor_distance++;
  layout->separates_cases |= last->loose && last->tight;
}

COLD static void
suspect_m (struct place header, uint32_t mines, struct fault *fault)
{
  fault_note (fault, header,
              _ ("M, the second number, is %ju here; if that is not the "
                 "number of mines below, all that follows is misread"),
              (uintmax_t)mines);
}

/* Here the touch of the first case is lost, so that "3 2" is taken for it:

       4 1 / 2 4 / / 3 2 / 3 1 / 2 3 / 3 3 / / 0 0  */
COLD static bool
refuse_paragraph (const struct layout *layout, bool in_case,
                  struct fault *fault)
{
  const struct paragraph *paragraph = &layout->paragraph;
  fault_set (
      fault, (struct place){ paragraph->line, 1 },
      _ ("a case seems to start here, but the one above is not complete "
         "at this line"));
  suspect_m (paragraph->suspect, paragraph->suspect_mines, fault);
  fault->doubts_answers
      = !in_case || paragraph->suspect.line != layout->current.place.line;
  return false;
}

bool
layout_check_token (const struct layout *layout, const struct token *token,
                    bool in_case, struct fault *fault)
{
  const bool is_pair = token->kind == TOKEN_PAIR;
  if (layout_is_out_of_step (layout) && (token->blanks > 0 || !is_pair))
    return refuse_paragraph (layout, in_case, fault);
  if (token->kind == TOKEN_END
      || (check_line (&token->first, fault)
          && (!is_pair || check_line (&token->second, fault))))
    return true;
  /* The first two of three numbers may have been the last touch.  */
  if (!in_case && token->first.odd_line == 3)
    fault_doubt_answers (fault, layout->current.place);
  return false;
}

/* Suspect a line of one number.  Return whether there is one.  */
static bool
suspect_odd_line (const struct layout *layout, struct fault *fault)
{
  const struct number *odd = &layout->odd;
  struct place place = { odd->place.line, 1 };
  if (place.line == 0 || place.line > fault->error.place.line)
    return false;

  if (place.line == layout->first_line)
    fault_note (fault, place,
                _ ("if this single number counts the cases, remove it: the "
                   "input starts with N and M"));
  else
    fault_note (fault, place,
                _ ("this line has one number instead of two; is a space or a "
                   "number missing?"));
  fault->doubts_answers = place.line < layout->current.place.line;
  return true;
}

static void
suspect_count (const struct case_layout *lines, uint32_t pairs,
               struct fault *fault)
{
  if (is_interrupted (lines))
    pairs = lines->pairs_before_blank;
  uint32_t needed = lines->mines + 1;
  if (pairs < needed)
    fault_note (
        fault, lines->place,
        /* TRANSLATORS: M is the number of mines.  The plural goes with the
           second number.  */
        ngettext ("M is %ju here, which with the touch calls for %ju pair of "
                  "numbers; the case has only %ju",
                  "M is %ju here, which with the touch calls for %ju pairs of "
                  "numbers; the case has only %ju",
                  needed),
        (uintmax_t)lines->mines, (uintmax_t)needed, (uintmax_t)pairs);
  else
    suspect_m (lines->place, lines->mines, fault);
}

/* Suspect the anchor if the blank lines say that the current header is none.
   Return whether they do.  Here the M of "3 1" should be 2, and "1 3" is
   taken for a header:

       1 0 / 1 1 / / 3 1 / 1 1 / 2 2 / 1 3 / / 0 0  */
static bool
suspect_anchor (const struct layout *layout, struct fault *fault)
{
  const struct case_layout *current = &layout->current;
  if (layout->anchor_distance == 0
      || !(layout->separates_cases
           || (current->loose && layout->anchor.tight && current->mines > 0)))
    return false;
  suspect_count (&layout->anchor, UINT32_MAX, fault);
  fault->doubts_answers = true;
  return true;
}

static bool
is_on_board (uint32_t row, uint32_t column, const struct case_layout *lines)
{
  return row - 1 < lines->side && column - 1 < lines->side;
}

/* Whether the current header could be a cell of the case before it.  */
static bool
header_could_be_cell (const struct layout *layout)
{
  return layout->anchor_distance > 0
         && is_on_board (layout->current.side, layout->current.mines,
                         &layout->anchor);
}

void
layout_explain_header (const struct layout *layout, struct fault *fault)
{
  if (!suspect_odd_line (layout, fault) && !suspect_anchor (layout, fault)
      && header_could_be_cell (layout))
    suspect_count (&layout->anchor, UINT32_MAX, fault);
}

/* No blank lines tell which M is wrong, if any is, so go by the numbers of
   PAIR.  */
static void
guess_from_numbers (const struct layout *layout, const struct token *pair,
                    struct fault *fault)
{
  const struct case_layout *current = &layout->current;
  uint32_t first = pair->first.value;
  uint32_t second = pair->second.value;
  bool could_be_header
      = first - 1 < STATEMENT_LARGEST_SIDE && second <= first * first;

  /* The M before is too small, so a cell became the current header.  Then PAIR
     is a further cell of that board, or a header like its own:

         9 0 / 2 2 / 3 1 / 5 5 / 9 10  */
  if (header_could_be_cell (layout)
      && (is_on_board (first, second, &layout->anchor)
          || (could_be_header && first >= layout->anchor.side)))
    suspect_count (&layout->anchor, UINT32_MAX, fault);
  /* Or this M is too large, so the next header became its touch or a mine:

         3 2 / 1 1 / 2 2 / 9 10  */
  else
    suspect_count (current, UINT32_MAX, fault);
}

bool
layout_explain_cell (const struct layout *layout, const struct token *token,
                     uint32_t index, struct fault *fault)
{
  const struct case_layout *current = &layout->current;
  if (suspect_odd_line (layout, fault) || suspect_anchor (layout, fault))
    return false;

  bool is_pair = token->kind == TOKEN_PAIR;
  if (is_pair && token->blanks == 0 && token->first.value < current->side
      && token->second.value < current->side)
    fault_note (fault, fault->error.place,
                _ ("rows and columns count from 1, not from 0"));
  else if (!is_pair && header_could_be_cell (layout) && index == 0)
    suspect_count (&layout->anchor, UINT32_MAX, fault);
  else if (!is_pair || is_interrupted (current))
    suspect_count (current, index, fault);
  else if (!layout->separates_cases
           && (index > 0 || layout->anchor_distance > 0))
    {
      guess_from_numbers (layout, token, fault);
      return true;
    }
  return false;
}
