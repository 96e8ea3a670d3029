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
is_interrupted (const struct outline *outline)
{
  return outline->pairs_before_blank != 0 && outline->tight;
}

static void
notice_odd_line (struct layout *layout, const struct number *number)
{
  if (number->odd_line == 3 && layout->line_of_three == 0)
    layout->line_of_three = number->place.line;
  if (number->odd_line == 1 && number->padded && layout->padded_line == 0)
    layout->padded_line = number->place.line;
}

void
layout_add_token (struct layout *layout, const struct token *token)
{
  uintmax_t first = token->kind == TOKEN_END ? 0 : token->first.odd_line;
  uintmax_t second = token->kind == TOKEN_PAIR ? token->second.odd_line : 0;
  if (first)
    notice_odd_line (layout, &token->first);
  if (second)
    notice_odd_line (layout, &token->second);
  /* A pair that is merely split over two lines shifts nothing.  */
  if ((first == 1 || first == 3) && !second && layout->odd.place.line == 0)
    layout->odd = token->first;
}

/* No blank line sets the next header apart from the current case.  While blank
   lines say that it is none, the anchor stays where it is.  */
void
layout_doubt_header (struct layout *layout)
{
  const struct outline *last = &layout->current;
  if (layout->anchor_distance == 0
      || layout->anchor_distance == FARTHEST_ANCHOR
      || !(layout->separates_cases || last->loose))
    {
      layout->anchor = *last;
      layout->anchor_distance = 0;
    }
  layout->anchor_distance++;
  layout->separates_cases |= last->loose && last->tight;
  layout->previous = *last;
}

/* Whether a blank line stands inside only one of two cases that have none
   between them.  Here the first M should be 1, and the touch is taken for a
   header:

       3 0 / 1 1 / 2 1 / / 1 1 / 1 1

   A blank line in a case with M = 0 only stands for its mines.  */
static bool
is_out_of_step (const struct layout *layout)
{
  const struct outline *previous = &layout->previous;
  const struct outline *current = &layout->current;
  return layout->anchor_distance > 0 && !current->after_blank
         && previous->loose != current->loose
         && (current->loose ? current : previous)->mines > 0;
}

void
layout_find_warning (const struct layout *layout, const struct warner *warner)
{
  const struct outline *current = &layout->current;
  if (layout->line_of_three)
    fault_warn (warner, WARNING_ODD_LINE,
                (struct place){ layout->line_of_three, 1 },
                _ ("this line has three numbers, but they are read in twos: "
                   "first N and M, then the row and column of each cell"));
  else if (layout->padded_line)
    fault_warn (warner, WARNING_ODD_LINE,
                (struct place){ layout->padded_line, 1 },
                _ ("this line is read as one number; if it is a row of a "
                   "board, use --input=digits"));
  else if (is_interrupted (current)
           && current->pairs_before_blank < current->mines)
    fault_warn (warner, WARNING_BLANK_LINE, current->place,
                _ ("a blank line interrupts the mines of this case; if a new "
                   "case starts there, M should be %ju, not %ju"),
                (uintmax_t)current->pairs_before_blank - 1,
                (uintmax_t)current->mines);
  else if (is_out_of_step (layout))
    fault_warn (warner, WARNING_BLANK_LINE, layout->previous.place,
                _ ("this case does not end where the blank lines suggest; "
                   "check its M"));
}

/* Suspect a line of one or three numbers.  Return whether there is one.  */
static bool
suspect_odd_line (const struct layout *layout, struct fault *fault)
{
  const struct number *odd = &layout->odd;
  struct place place = { odd->place.line, 1 };
  if (place.line == 0 || place.line > fault->error.place.line)
    return false;

  if (odd->odd_line == 3)
    fault_note (fault, place,
                _ ("this line has three numbers instead of two, which shifts "
                   "all that follows"));
  else if (place.line == layout->first_line)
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
suspect_count (const struct outline *outline, uint32_t pairs,
               struct fault *fault)
{
  if (is_interrupted (outline))
    pairs = outline->pairs_before_blank;
  uint32_t needed = outline->mines + 1;
  if (pairs < needed)
    fault_note (
        fault, outline->place,
        /* TRANSLATORS: M is the number of mines.  The plural goes with the
           second number.  */
        ngettext ("M is %ju here, which with the touch calls for %ju pair of "
                  "numbers; the case has only %ju",
                  "M is %ju here, which with the touch calls for %ju pairs of "
                  "numbers; the case has only %ju",
                  needed),
        (uintmax_t)outline->mines, (uintmax_t)needed, (uintmax_t)pairs);
  else
    fault_note (fault, outline->place,
                _ ("M, the second number, is %ju here; if that is not the "
                   "number of mines below, all that follows is misread"),
                (uintmax_t)outline->mines);
}

/* Suspect the anchor if the blank lines say that the current header is none.
   Return whether they do.  Here the M of "3 1" should be 2, and "1 3" is
   taken for a header:

       1 0 / 1 1 / / 3 1 / 1 1 / 2 2 / 1 3 / / 0 0  */
static bool
suspect_anchor (const struct layout *layout, struct fault *fault)
{
  const struct outline *current = &layout->current;
  if (layout->anchor_distance == 0
      || !(layout->separates_cases
           || (current->loose && layout->anchor.tight && current->mines > 0)))
    return false;
  suspect_count (&layout->anchor, UINT32_MAX, fault);
  fault->doubts_answers = true;
  return true;
}

static bool
is_on_board (uint32_t row, uint32_t column, const struct outline *outline)
{
  return row - 1 < outline->side && column - 1 < outline->side;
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
  const struct outline *current = &layout->current;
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
  const struct outline *current = &layout->current;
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
