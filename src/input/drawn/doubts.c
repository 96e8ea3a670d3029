/* The examples in this file have a slash for each line end.  */

#include <config.h>

#include "input/drawn/doubts.h"

#include "support/i18n.h"

static void
warn_of_label (struct place place, const struct warner *warner)
{
  fault_warn (
      warner, WARNING_TITLE, place,
      _ ("this line looks like a row, but is skipped as a label because "
         "it ends in ':'"));
}

/* A label that is all cells may be a row with a stray colon, if it has no
   digit or is as wide as the row beside it:

       .*..: / ....        0100 / 0000: / 0010  */
void
doubts_see_line (struct doubts *doubts, const struct line *line, bool digits,
                 const struct warner *warner)
{
  if (line->kind == LINE_BLANK)
    {
      doubts->width_above = 0;
      return;
    }
  bool is_label = line->kind == LINE_LABEL;
  bool has_digit = line->symbols & SYMBOL_DIGIT;
  size_t width
      = (is_label || line->kind == LINE_ROWS) && (digits || !has_digit)
            ? line->width
            : 0;
  bool lines_up = width > 0 && width == doubts->width_above;
  if (lines_up && doubts->label.line != 0)
    warn_of_label (doubts->label, warner);

  doubts->width_above = width;
  doubts->label.line = 0;
  if (is_label && width > 0)
    {
      if (lines_up || (!has_digit && line->symbols & SYMBOL_DOT))
        warn_of_label (line->place, warner);
      else
        doubts->label = line->place;
    }
}

static const char *
gaps_remark (void)
{
  return _ ("spaces and commas only separate cells; if they stand for safe "
            "cells here, write those as '.'");
}

/* Whether the gaps of DRAWING may be safe cells, since it shows no other cell
   without a mine beside it.  In a solved board, spaces between digits only set
   them off:

       " *" / "* "        "1*1 " / "111 "  */
static bool
has_doubtful_gaps (const struct drawing *drawing)
{
  unsigned symbols = drawing->symbols;
  bool has_counts = (symbols & SYMBOL_MINE) && (symbols & SYMBOL_VALUE);
  return !(symbols & (SYMBOL_SAFE | SYMBOL_ZERO))
         && (has_counts ? drawing->is_padded : drawing->has_gaps);
}

void
doubts_see_board (struct doubts *doubts, const struct drawing *drawing,
                  bool set_apart, const struct warner *warner)
{
  if (has_doubtful_gaps (drawing))
    fault_warn (warner, WARNING_GAPS, drawing->place, "%s", gaps_remark ());

  /* A board of one row may be part of an equally wide one beside it, with a
     stray blank line or with double spacing; unless each has its own touch, or
     right counts of its own:

         c*.. / / .... / ..*.  */
  unsigned symbols = drawing->symbols;
  struct last_board before = doubts->last;
  struct last_board now
      = { .width = set_apart ? 0 : drawing->columns,
          .has_one_row = drawing->rows == 1,
          .marked = symbols & SYMBOL_MARK,
          /* --all writes the boards of one cell as "0" and "*".  */
          .solved = ((symbols & SYMBOL_MINE) && (symbols & SYMBOL_VALUE))
                    || (drawing->columns == 1 && drawing->digits.count > 0) };
  doubts->last = now;
  bool are_solved = now.has_one_row && before.has_one_row
                        ? now.solved && before.solved
                        : now.solved || before.solved;
  if (now.width > 0 && now.width == before.width
      && (now.has_one_row || before.has_one_row)
      && !(now.marked && before.marked) && !are_solved)
    fault_warn (
        warner, WARNING_BLANK_LINE, drawing->place,
        _ ("a new board starts here, because a blank line is above it; if "
           "the rows are one board, remove the blank lines"));
}

bool
doubts_explain_width (const struct drawing *drawing, const struct line *line,
                      struct fault *fault)
{
  if ((drawing->has_gaps || line->form.has_gaps)
      && !((drawing->symbols | line->symbols) & (SYMBOL_SAFE | SYMBOL_ZERO)))
    fault_note (fault, line->place, "%s", gaps_remark ());
  return false;
}
