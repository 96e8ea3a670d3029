/* The examples in this file have a slash for each line end.  */

#include <config.h>

#include "input/drawn/doubts.h"

#include "support/i18n.h"

#define GAPS_REMARK                                                           \
 _ ("these spaces may be safe cells, but a space only separates cells; "      \
    "write safe cells as '.'")
#define FIELDS_REMARK                                                         \
 _ ("the empty fields of this board may be cells; write them out, or remove " \
    "them")
#define ONES_REMARK                                                           \
 _ ("beside digits, an empty field is no cell; fill in zeros and use "        \
    "--input=digits, or write 'X' for each mine and use --input=grid")
#define FOLDED_REMARK                                                         \
 _ ("the cells in these brackets may be one row or several; give each row "   \
    "brackets of its own")
#define NUMBERS_REMARK                                                        \
 _ ("these numbers may not be a board; if they are a count or a size, "       \
    "remove them, and if they are a touch, use --touch")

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
   be longer if the board seems to use spaces for safe cells, as "c * " and "*"
   do: then its rows may go on past their last visible cell.  */
static bool
is_as_wide (size_t spaces, const struct last_board *board)
{
  const uintmax_t last
      = line_cell_place (board->place, board->step, board->columns - 1).column;
  if (board->forms & (FORM_BRACKETED | FORM_BOUNDED) || spaces < last)
    return false;
  if (spaces < last + board->step.column)
    return true;
  return !(board->symbols & (SYMBOL_EMPTY | SYMBOL_VALUE))
         && (board->forms & FORM_GAPS || !(board->symbols & SYMBOL_C));
}

COLD static bool
refuse_skipped (const struct skipped_line *line, struct fault *fault)
{
  if (line->kind == SKIPPED_LABEL)
    return fault_set (fault, line->place,
                      _ ("this line is a label, but seems to hold cells; put "
                         "each row on a line of its own"));
  if (line->kind == SKIPPED_SPACES)
    return fault_set (fault, line->place,
                      _ ("this line of spaces may be a row; write safe cells "
                         "as '.', or remove it"));
  return fault_set (fault, line->place,
                    _ ("this line of empty fields may be a row; remove it, or "
                       "put the size above its board"));
}

/* Fail if the skipped line could be a row of the last board.  */
static inline bool
check_skipped (const struct doubts *doubts, struct fault *fault)
{
  const struct skipped_line *line = &doubts->skipped;
  const struct last_board *board = &doubts->last;
  if (line->place.line == 0 || board->columns == 0)
    return true;
  bool may_be_row;
  if (line->kind == SKIPPED_LABEL)
    may_be_row = label_has_row (line, board, doubts->rules->digits);
  else if (line->kind == SKIPPED_SPACES)
    may_be_row = is_as_wide (line->width, board);
  else
    may_be_row = !board->has_size && !(board->symbols & SYMBOL_EMPTY)
                 && !(board->forms & FORM_BRACKETED)
                 && (board->forms & (FORM_FIELDS | FORM_SPACED)
                     || board->columns == 1);
  return !may_be_row || refuse_skipped (line, fault);
}

/* Whether the skipped line is all that the input has of a board: spaces, or
   empty fields.  */
static bool
is_only_blanks (const struct doubts *doubts)
{
  const struct skipped_line *line = &doubts->skipped;
  if (doubts->last.columns > 0 || line->place.line == 0)
    return false;
  return line->kind == SKIPPED_SPACES
             ? doubts->label_line == 0
             : line->kind == SKIPPED_SEPARATORS && !doubts->rules->digits;
}

bool
doubts_check_gap (struct doubts *doubts, const struct line_run *line,
                  struct fault *fault)
{
  enum skipped_kind kind = SKIPPED_SPACES;
  if (line->kind == LINE_LABEL)
    {
      kind = SKIPPED_LABEL;
      doubts->label_line = line->place.line;
    }
  else if (line_is_empty_fields (line))
    kind = SKIPPED_SEPARATORS;

  const bool has_list = kind == SKIPPED_LABEL && line->label.has_list;
  if (line->width > 0 || has_list || kind == SKIPPED_SEPARATORS)
    doubts->skipped = (struct skipped_line){
      { line->place.line, 1 }, kind,       line->width, line->symbols,
      line->form.flags,        line->label
    };
  if (has_list || (line->kind == LINE_END && is_only_blanks (doubts)))
    return refuse_skipped (&doubts->skipped, fault);
  return check_skipped (doubts, fault);
}

/* Whether the gaps in rows of these SYMBOLS and FORMS may be safe cells, since
   the rows show no other.  A count is a safe cell, but a solved board may have
   blanks for its zeros.  So is a touch, but that makes no rows ragged and no
   fields empty:

       " *" / "* "        "1*1 " / "111 "        "c  " / " * "  */
static inline bool
has_doubtful_gaps (unsigned symbols, unsigned forms)
{
  if (symbols & SYMBOL_EMPTY || !(forms & FORM_GAPS) || forms & FORM_BOUNDED)
    return false;
  if (forms & (FORM_EMPTY_FIELDS | FORM_EMPTY_END))
    return true;
  if (symbols & SYMBOL_VALUE
      && (symbols & SYMBOL_MINE || (symbols & SYMBOL_VALUE) > 1))
    return forms & FORM_PADDED;
  return !(symbols & SYMBOL_C) || forms & FORM_RAGGED;
}

/* Whether rows of these SYMBOLS and FORMS are a sheet with 1 for its mines:

       ,1, / ,, / 1,,1  */
static bool
are_ones_among_empty_fields (unsigned symbols, unsigned forms)
{
  return symbols == symbol_of ('1') && !(forms & FORM_BRACKETED)
         && forms & (FORM_EMPTY_FIELDS | FORM_EMPTY_END);
}

static const char *
remark_on_gaps (unsigned symbols, unsigned forms)
{
  if (are_ones_among_empty_fields (symbols, forms))
    return ONES_REMARK;
  return forms & (FORM_EMPTY_FIELDS | FORM_EMPTY_END) ? FIELDS_REMARK
                                                      : GAPS_REMARK;
}

/* The doubt about DRAWING by itself, or null.  It IS_ANNOUNCED if a size or a
   count of boards shows where it ends.  */
static const char *
find_doubt (const struct drawing *drawing, bool is_announced)
{
  const unsigned forms = drawing->forms;
  /* [[0, 1], [0, 0]], 1, 1  */
  if (forms & FORM_AFTER_ARRAY)
    return NUMBERS_REMARK;
  if (has_doubtful_gaps (drawing->symbols, forms) || forms & FORM_EMPTY_FIELDS)
    return remark_on_gaps (drawing->symbols, forms);
  /* [M..][...] / [...][M..]  */
  if (drawing->shared_lines > 1 && !(forms & FORM_OPENS_LIST))
    return _ ("each pair of brackets on these lines may be a row or a cell; "
              "write a cell as one character, without brackets");
  if (drawing->rows > 1)
    return NULL;
  /* [0 1 0 / 0 0 0]      {0,1,0, 0,0,0}  */
  if (forms & FORM_FOLDED)
    return FOLDED_REMARK;
  if (is_announced)
    return NULL;
  /* [" ", "*", " "]  */
  if (forms & FORM_FLAT_LIST && drawing->columns > 1)
    return _ ("these strings may be one row or one column; give each row "
              "brackets of its own, within a list");
  if (drawing->symbols == SYMBOL_DASH && !(forms & FORM_BRACKETED))
    return _ ("a line of dashes is no board; put a blank line or a label "
              "between boards");
  return NULL;
}

/* Whether BOARD is one or two numbers, as a touch or a size is.  */
static bool
may_be_numbers (const struct last_board *board)
{
  const unsigned others
      = SYMBOL_SAFE | SYMBOL_TOUCH | (SYMBOL_MINE_SIGNS - SYMBOL_NINE);
  return board->rows == 1 && board->columns <= 2 && !board->is_closed
         && board->symbols & SYMBOL_DIGIT && !(board->symbols & others)
         && board->forms & (FORM_SPACED | FORM_BRACKETED);
}

/* Whether BOARD has right counts, or is as --all writes one that has none: all
   zeros, or all stars.  */
static bool
is_solved (const struct last_board *board)
{
  const unsigned symbols = board->symbols;
  if (symbols & SYMBOL_MINE && symbols & SYMBOL_VALUE)
    return true;
  return !(board->forms & (FORM_SPACED | FORM_BRACKETED))
         && (symbols == symbol_of ('0') || symbols == symbol_of ('*'));
}

/* A board of one row may be part of an equally wide one beside it, with a
   stray blank line or with double spacing; unless each has its own touch, or
   is solved by itself:

       c*.. / / .... / ..*.  */
static bool
may_be_one_board (const struct last_board *above,
                  const struct last_board *below, bool digits)
{
  return (above->rows == 1 || below->rows == 1)
         && above->columns == below->columns && !above->is_closed
         && !below->is_closed
         && !(above->symbols & below->symbols & SYMBOL_TOUCH)
         && !(digits && is_solved (above) && is_solved (below));
}

bool
doubts_check_board (struct doubts *doubts, const struct drawing *drawing,
                    bool has_size, bool has_count, struct fault *fault)
{
  const bool is_announced = has_size || has_count;
  /* A list of one string may be just a row, as in ["*."] / [".."].  */
  const bool is_closed
      = is_announced
        || (drawing->forms & FORM_OPENS_LIST
            && (drawing->rows > 1 || !(drawing->forms & FORM_STRING)));
  const struct last_board above = doubts->last;
  struct last_board *board = &doubts->last;
  *board = (struct last_board){ drawing->place,   drawing->step,
                                drawing->rows,    drawing->columns,
                                drawing->symbols, drawing->forms,
                                has_size,         is_closed };
  if (!check_skipped (doubts, fault))
    return false;
  doubts->skipped.place.line = doubts->header.line = 0;

  /* [[0, 1], [0, 0]] / [1, 1]  */
  const char *doubt = above.rows > 1 && may_be_numbers (board)
                          ? NUMBERS_REMARK
                          : find_doubt (drawing, is_announced);
  if (doubt)
    return fault_set (fault, board->place, "%s", doubt);

  /* The last two doubts are about the board above too, which has been
     given.  */
  if (doubts->label_line <= above.place.line
      && may_be_one_board (&above, board, doubts->rules->digits))
    fault_set (
        fault, board->place,
        _ ("a new board may start here, or the last may go on; remove the "
           "blank lines within a board, or put a label above each"));
  else if (board->rows > 1 && may_be_numbers (&above))
    fault_set (fault, above.place, NUMBERS_REMARK);
  else
    return true;
  return fault_doubt_answers (fault, above.place);
}

/* pandas writes the numbers of the columns first, after an empty field if it
   writes an index too:

       0,1,2      ,0,1

   The first eight are compared, each bit of them at once.  */
void
doubts_see_first_line (struct doubts *doubts, const struct line_run *line)
{
  const struct counts *digits = line->digits;
  const struct margin *margin = &line->form.margin;
  if (line->form.flags & FORM_SPACED
      && line->width + margin->commas + margin->tabs > 2
      && !(((digits->ones ^ 0xaa) | (digits->twos ^ 0xcc)
            | (digits->fours ^ 0xf0) | digits->eights)
           & (line->width < 8 ? (1U << line->width) - 1 : 0xff)))
    doubts->header = line->place;
}

void
doubts_explain_header (const struct doubts *doubts, struct fault *fault)
{
  if (doubts->header.line != 0 && !fault->trouble)
    fault_note (fault, doubts->header,
                _ ("this line looks like a header of column numbers; remove "
                   "it and any index of the rows, as pandas does with "
                   "header=False, index=False"));
}

bool
doubts_explain_pair (struct place place, struct fault *fault)
{
  return fault_note (
      fault, place,
      _ ("if these two numbers are a touch, give it with --touch instead"));
}

bool
doubts_explain_size (const struct doubts *doubts, struct place place,
                     struct fault *fault)
{
  if (doubts->skipped.place.line != 0
      && doubts->skipped.kind == SKIPPED_SEPARATORS)
    return fault_note (fault, place, FIELDS_REMARK);
  return fault_note (fault, place,
                     _ ("one or two numbers alone are a size; put a matrix of "
                        "one row in brackets"));
}

bool
doubts_check_ones (const struct line_run *line, struct fault *fault)
{
  return line->kind != LINE_ROWS || line->values[0] > 1
         || !are_ones_among_empty_fields (line->symbols, line->form.flags)
         || fault_set (fault, line->place, ONES_REMARK);
}

bool
doubts_explain_row (const struct doubts *doubts, const struct drawing *drawing,
                    bool has_size, const struct line_run *line,
                    struct fault *fault)
{
  /* Under two or three spaced digits, two more that suit them are likely a
     row.  */
  bool is_like_row = drawing->columns <= 3 && drawing->forms & FORM_SPACED
                     && (drawing->symbols & SYMBOL_MINE
                         || (line->symbols & SYMBOL_VALUE) <= 1);
  const unsigned symbols = drawing->symbols | line->symbols;
  const unsigned forms = drawing->forms | line->form.flags;
  /* 0,1,0 / 0,11,0      But in "0100 / 0 10 0", a space is wrong.  */
  if (doubts->rules->digits && line->form.uneven.line != 0
      && line->long_number.place.line != 0
      && (drawing->rows == 0 || drawing->forms & FORM_SPACED))
    return fault_set (fault, line->long_number.place,
                      _ ("'%s' is not a cell; where cells are spaced, each is "
                         "one digit or -1"),
                      line->long_number.text);
  if (line->width <= drawing->columns
      && are_ones_among_empty_fields (symbols, forms))
    return fault_set (fault, line->place, ONES_REMARK);
  /* [0 1 0; 0 0 0]  */
  if (line->form.flags & FORM_FOLDED && drawing->rows == 0)
    return fault_note (fault, line->place, FOLDED_REMARK);
  if (line->form.flags & FORM_PAIR && !has_size
      && (drawing->rows > 0 ? !is_like_row : doubts->last.columns > 0))
    return doubts_explain_pair (line->place, fault);
  if (line->width == drawing->columns || line->form.uneven.line != 0
      || (drawing->rows == 0 && line->numbers > 0))
    return false;
  if (has_doubtful_gaps (symbols, forms | FORM_RAGGED))
    return fault_note (fault, line->place, "%s",
                       remark_on_gaps (symbols, forms));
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
  return false;
}
