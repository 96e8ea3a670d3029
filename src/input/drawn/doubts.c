/* The examples in this file have a slash for each line end.  */

#include <config.h>

#include "input/drawn/doubts.h"

#include "support/i18n.h"

enum
{
  /* No count of boards has more.  */
  COUNT_DIGITS = 7,
  SYMBOL_EMPTY = SYMBOL_SAFE | SYMBOL_ZERO
};

#define GAPS_REMARK                                                           \
 _ ("spaces and commas only separate cells; if they stand for safe cells "    \
    "here, write those as '.'")
#define FIELDS_REMARK                                                         \
 _ ("the empty fields of this board are skipped; if they are cells, "         \
    "write them out")
#define FOLDED_REMARK                                                         \
 _ ("the cells in these brackets are read as one row; if they are several, "  \
    "give each row brackets of its own")
#define NUMBERS_REMARK                                                        \
 _ ("this is read as a board of one row; if it is a count or a size, "        \
    "remove it, and if it is a touch, use --touch")

/* The symbols that another row of BOARD could have.  Those are its own, a
   touch, and every symbol for a kind of cell that it does not show yet.
   Beside "..*." a row may have '.' and '*', but no 'X'; beside "....", it may
   have any mine.  */
static unsigned
possible_symbols (const struct last_board *board, bool digits)
{
  const unsigned shown = board->symbols;
  const unsigned any_digit = SYMBOL_DIGIT | SYMBOL_ZERO | SYMBOL_VALUE;
  unsigned possible = shown | SYMBOL_MINE | SYMBOL_TOUCH | SYMBOL_C;
  /* A solved board may have any count.  A matrix has only 0, 1 and perhaps
     '*', so "3x3" is no row of one.  */
  if (shown & SYMBOL_DIGIT && shown & SYMBOL_MINE)
    return possible | any_digit;
  if (shown & SYMBOL_DIGIT)
    return possible | SYMBOL_ZERO | 1 | SYMBOL_STAR;
  if (!(shown & SYMBOL_MINE_SIGNS))
    possible |= SYMBOL_MINE_SIGNS - SYMBOL_NINE;
  if (!(shown & SYMBOL_SAFE))
    possible |= digits ? SYMBOL_SAFE | any_digit : SYMBOL_SAFE;
  return possible;
}

/* How many cells LABEL starts with before the first that has one of
   SYMBOLS.  */
static size_t
cells_before (const struct skipped_line *label, unsigned symbols)
{
  for (size_t i = 0; i < label->cells.new_count; i++)
    if (label->cells.new_cells[i].symbol & symbols)
      return label->cells.new_cells[i].index;
  return label->width;
}

/* Whether LABEL may hold a row of BOARD.  It does if it starts with a whole
   row, or has nothing but the board's cells and its colon:

       .*.. / ..*.Case 2:      ```.*.. / ....      0100 / 000: / 0010

   But many an ordinary label starts with characters that are cells too:

       Case 1: / c      ### Case 1: / ...      10: / 0100  */
static bool
label_has_row (const struct skipped_line *label,
               const struct last_board *board, bool digits)
{
  const struct label_cells *cells = &label->cells;
  const bool is_spaced = board->forms & FORM_SPACED;
  /* "(a):" is no row of a board without brackets.  */
  if (label->form & ~board->forms & FORM_BRACKETED)
    return false;
  /* Nor is Markdown's "### " one of a packed board that has no '#'.  */
  const size_t hashes
      = cells_before (label, ~(unsigned)(SYMBOL_HASH | SYMBOL_MINE));
  if (hashes >= cells->packed && label->form & FORM_GAPS && !is_spaced
      && label->symbols & ~board->symbols & SYMBOL_HASH)
    return false;

  const size_t suited
      = cells_before (label, ~possible_symbols (board, digits));
  const size_t alphanumeric = cells_before (label, SYMBOL_PUNCTUATION);
  /* It is all cells.  Only a short word or number, as in "10:", is a
     label.  */
  if (cells->are_all && suited == label->width)
    return label->width + 1 >= board->columns || alphanumeric < label->width
           || cells->spaced > 1;
  /* It starts with a row.  The 'C' of "Case" is none, even for one column.  */
  return suited >= board->columns
         && (is_spaced ? cells->spaced : cells->packed) >= board->columns
         && (board->columns > 1 || alphanumeric == 0);
}

/* Whether a line of that many SPACES ends where the rows of BOARD do.  It may
   be longer if the board seems to use spaces for safe cells, as "c * " does:
   then its rows may go on past their last visible cell.  */
static bool
is_as_wide (size_t spaces, const struct last_board *board)
{
  const uintmax_t last
      = line_cell_place (board->place, board->step, board->columns - 1).column;
  if (board->forms & FORM_BRACKETED || spaces < last)
    return false;
  return spaces < last + board->step.column
         || (board->forms & FORM_GAPS
             && (board->symbols & (SYMBOL_EMPTY | SYMBOL_C)) == SYMBOL_C);
}

/* Warn of the skipped line, and forget it.  */
static void
warn_of_skipped (struct doubts *doubts)
{
  const struct skipped_line *line = &doubts->skipped;
  fault_warn (&doubts->rules->warner,
              line->is_label ? WARNING_TITLE : WARNING_GAPS, line->place, "%s",
              line->is_label
                  ? _ ("this line is skipped as a label, but seems to hold "
                       "cells; put each row on a line of its own")
                  : _ ("this line of spaces is skipped; if they stand for "
                       "safe cells, write those as '.'"));
  doubts->skipped.place.line = 0;
}

/* Warn if the skipped line could be a row of the last board.  */
static inline void
compare_skipped (struct doubts *doubts)
{
  const struct skipped_line *line = &doubts->skipped;
  if (line->place.line != 0 && doubts->last.columns > 0
      && (line->is_label
              ? label_has_row (line, &doubts->last, doubts->rules->digits)
              : is_as_wide (line->width, &doubts->last)))
    warn_of_skipped (doubts);
}

void
doubts_see_separator (struct doubts *doubts, const struct line *line)
{
  const bool is_label = line->kind == LINE_LABEL;
  const bool has_list = is_label && line->label.has_list;
  doubts->label_line = is_label ? line->place.line : doubts->label_line;
  if (line->width > 0 || has_list)
    {
      doubts->skipped = (struct skipped_line){
        { line->place.line, 1 }, is_label,         line->width,
        line->symbols,           line->form.flags, line->label
      };
      if (has_list)
        warn_of_skipped (doubts);
      compare_skipped (doubts);
    }
  /* ["*.", "  "]  */
  if (line->kind == LINE_CLOSE && line->form.flags & FORM_QUOTED_SPACE)
    fault_warn (&doubts->rules->warner, WARNING_GAPS, line->place,
                GAPS_REMARK);
  /* The file has nothing but spaces.  */
  if (line->kind == LINE_END && doubts->last.columns == 0
      && doubts->label_line == 0 && doubts->skipped.place.line != 0)
    warn_of_skipped (doubts);
}

/* Whether the gaps in rows of these SYMBOLS and FORMS may be safe cells, since
   they are in quotes, or the rows show no other.  A count is a safe cell, but
   a solved board may have spaces for its zeros.  So is a touch, but that makes
   no rows ragged and no fields empty:

       " *" / "* "        "1*1 " / "111 "        "c  " / " * "  */
static inline bool
has_doubtful_gaps (unsigned symbols, unsigned forms)
{
  if (forms & FORM_QUOTED_SPACE)
    return true;
  if (symbols & SYMBOL_EMPTY || !(forms & FORM_GAPS))
    return false;
  if (symbols & SYMBOL_VALUE
      && (symbols & SYMBOL_MINE || (symbols & SYMBOL_VALUE) > 1))
    return forms & FORM_PADDED;
  return !(symbols & SYMBOL_C)
         || forms & (FORM_RAGGED | FORM_EMPTY_FIELDS | FORM_EMPTY_END);
}

/* The doubt about DRAWING by itself, or null.  */
static const char *
find_doubt (const struct drawing *drawing)
{
  const unsigned symbols = drawing->symbols;
  const unsigned signs = symbols & SYMBOL_MINE_SIGNS;
  /* [[0, 1], [0, 0]], 1, 1  */
  if (drawing->forms & FORM_AFTER_ARRAY)
    return NUMBERS_REMARK;
  /* X*X / XXX  */
  if (signs & (signs - 1) && !(symbols & (SYMBOL_EMPTY | SYMBOL_VALUE)))
    return _ ("this board has two signs for a mine, and none for a closed "
              "safe cell; if one "
              "of them is meant as that, write it as '.'");
  if (has_doubtful_gaps (symbols, drawing->forms))
    return drawing->rows == 1 && drawing->forms & FORM_PAIR ? NUMBERS_REMARK
                                                            : GAPS_REMARK;
  if (drawing->forms & FORM_EMPTY_FIELDS)
    return FIELDS_REMARK;
  /* [0 1 0 / 0 0 0]      {0,1,0, 0,0,0}  */
  if (drawing->forms & FORM_FOLDED && drawing->rows == 1)
    return FOLDED_REMARK;
  /* [M..][...] / [...][M..]  */
  if (drawing->shared_lines > 1 && !(drawing->forms & FORM_OPENS_LIST))
    return _ ("each pair of brackets on these lines is read as a row; if it "
              "is a cell, write it as one character, without brackets");
  return NULL;
}

/* Whether DRAWING is a line of at most MOST numbers, and none that --all
   writes.  */
static bool
may_be_numbers (const struct drawing *drawing, size_t most)
{
  const unsigned others
      = SYMBOL_SAFE | SYMBOL_TOUCH | (SYMBOL_MINE_SIGNS - SYMBOL_NINE);
  return drawing->rows == 1 && !(drawing->symbols & others)
         && !drawing->starts_with_zero
         && drawing->columns
                <= (drawing->forms & FORM_SPACED ? most : COUNT_DIGITS);
}

/* --all writes the boards of one cell as "0" and "*".  */
static bool
is_solved (const struct last_board *board, bool digits)
{
  return (board->symbols & SYMBOL_MINE && board->symbols & SYMBOL_VALUE)
         || (board->columns == 1 && digits);
}

/* A board of one row may be part of an equally wide one beside it, with a
   stray blank line or with double spacing; unless each has its own touch, or
   right counts of its own:

       c*.. / / .... / ..*.  */
static bool
may_be_one_board (const struct last_board *above,
                  const struct last_board *below, bool digits)
{
  if ((above->rows > 1 && below->rows > 1) || above->columns != below->columns
      || above->is_closed || below->is_closed
      || above->symbols & below->symbols & SYMBOL_TOUCH)
    return false;
  int solved = is_solved (above, digits) + is_solved (below, digits);
  return solved < (above->rows == below->rows ? 2 : 1);
}

void
doubts_see_board (struct doubts *doubts, const struct drawing *drawing,
                  bool is_announced)
{
  /* A list of one string may be just a row, as in ["*."] / [".."].  */
  const bool is_closed
      = is_announced
        || (drawing->forms & FORM_OPENS_LIST
            && (drawing->rows > 1 || !(drawing->forms & FORM_STRING)));
  const struct warner *warner = &doubts->rules->warner;
  const char *doubt = find_doubt (drawing);
  const struct last_board above = doubts->last;
  struct last_board *board = &doubts->last;
  *board = (struct last_board){
    drawing->place,   drawing->step,
    drawing->rows,    drawing->columns,
    drawing->symbols, drawing->forms,
    is_closed,        !doubt && !is_closed && may_be_numbers (drawing, 2)
  };
  compare_skipped (doubts);
  if (doubt)
    fault_warn (warner, WARNING_GAPS, board->place, "%s", doubt);

  if (doubts->label_line <= above.place.line
      && !(board->forms & FORM_AFTER_ARRAY)
      && may_be_one_board (&above, board, doubts->rules->digits))
    fault_warn (
        warner, WARNING_BLANK_LINE, board->place,
        _ ("a new board starts here, because a blank line is above it; if "
           "the rows are one board, remove the blank lines"));
  /* 1 / / 0100 / 0000        [[0, 1], [0, 0]] / [1, 1]  */
  else if (above.may_be_numbers && board->rows > 1)
    fault_warn (warner, WARNING_ODD_LINE, above.place, NUMBERS_REMARK);
  else if (board->may_be_numbers && above.rows > 1)
    {
      fault_warn (warner, WARNING_ODD_LINE, board->place, NUMBERS_REMARK);
      board->may_be_numbers = false;
    }
  /* To tell this board from a size, the parser may have read on.  */
  if (doubts->skipped.place.line <= board->place.line)
    doubts->skipped.place.line = 0;
}

bool
doubts_explain_pair (struct place place, struct fault *fault)
{
  return fault_note (
      fault, place,
      _ ("if these two numbers are a touch, give it with --touch instead"));
}

bool
doubts_explain_row (const struct doubts *doubts, const struct drawing *drawing,
                    bool has_size, const struct line *line,
                    struct fault *fault)
{
  /* Under two or three spaced digits, two more that suit them are likely a
     row.  */
  bool is_like_row = drawing->columns <= 3 && drawing->forms & FORM_SPACED
                     && (drawing->symbols & SYMBOL_MINE
                         || (line->symbols & SYMBOL_VALUE) <= 1);
  /* [0 1 0; 0 0 0]  */
  if (line->form.flags & FORM_FOLDED && drawing->rows == 0)
    return fault_note (fault, line->place, FOLDED_REMARK);
  if (line->form.flags & FORM_PAIR && !has_size
      && (drawing->rows > 0 ? !is_like_row : doubts->last.columns > 0))
    return doubts_explain_pair (line->place, fault);
  if (line->width == drawing->columns || line->form.uneven.line != 0
      || (drawing->rows == 0 && line->numbers > 0))
    return false;
  if (has_doubtful_gaps (drawing->symbols | line->symbols,
                         drawing->forms | line->form.flags | FORM_RAGGED))
    return fault_note (fault, line->place, GAPS_REMARK);
  /* Only the shorter of the two can lack a cell for that.  */
  const bool is_shorter = line->width < drawing->columns;
  return (is_shorter ? line->form.flags : drawing->forms) & FORM_EMPTY_FIELDS
         && fault_note (fault, is_shorter ? line->place : drawing->place,
                        FIELDS_REMARK);
}

bool
doubts_explain_board (const struct drawing *drawing, struct fault *fault)
{
  /* [[!, 0, 1]]  */
  if (!fault->trouble
      && (drawing->symbols & (SYMBOL_MINE | SYMBOL_MINE_SIGNS | SYMBOL_VALUE))
             == (SYMBOL_MINE | 1))
    return fault_note (
        fault, drawing->place,
        _ ("'!' shows a mine, so the digits are read as counts; in a matrix "
           "of 0 and 1, write it as 1 and use --touch"));
  /* A header may also have the number of mines, as in "8 8 5".  */
  bool may_be_header
      = drawing->forms & FORM_SPACED && !(drawing->symbols & SYMBOL_MINE);
  return !fault->trouble && may_be_numbers (drawing, 3)
         && drawing->columns <= 2U + may_be_header
         && fault_note (fault, drawing->place, NUMBERS_REMARK);
}
