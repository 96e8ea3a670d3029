/* Only its last character tells a label from a row.  So a line is read as a
   row for as long as it can be one, and what is wrong with a row is only
   recorded here.  */

#include <config.h>

#include "input/drawn/rows.h"

#include "input/drawn/cells.h"
#include "input/drawn/label.h"
#include "support/i18n.h"

/* What stands between two words, besides quotes.  Tabs are spaces too.  */
struct gap
{
  size_t commas, semicolons, spaces, tabs;
};

/* The row that is being read.  */
struct row
{
  struct line_run *line;
  /* It starts within that many brackets, and at this place.  */
  size_t depth;
  struct place start;
  /* Its words; and its strings that have none.  */
  size_t words, blank_strings;
  /* Before the first word, before the second, and since the last.  */
  struct gap margin, first_gap, gap;
  /* A line end, or a gap that is wider than the first, folds the row.  These
     are the line of the last word, the folds so far, and the words before each
     of them; or 0 if that varies.  */
  uintmax_t last_line;
  size_t folds, words_a_fold;
  bool has_space, has_quote, has_long_word, has_empty_string, in_string;
  /* The cells before the last quote, and the column after it.  */
  size_t string_start;
  uintmax_t string_column;
  /* If so, the text keeps its start.  Few lines are titles, so that is examined
     only when the line has turned out to be no row.  */
  bool may_be_title;
  /* The last bracket in it opens; or has closed it.  */
  bool opened, closed;
  /* Of the last curly bracket that opens in it, or no place.  */
  struct place brace;
  /* Where it turned out to be no row, and the text there.  */
  struct place stray_place;
  struct excerpt stray;
};

enum step
{
  STEP_ON,
  STEP_DONE,
  STEP_STRAY,
  STEP_FAULT
};

void
rows_start (struct row_scanner *scanner, struct text *text,
            const struct parse_rules *rules)
{
  scanner->text = text;
  scanner->rules = rules;
}

COLD static bool
refuse_width (const struct row_scanner *scanner, struct place place,
              struct fault *fault)
{
  return fault_set (
      fault, place,
      _ ("the row is too long; a side of the board is at most %zu"),
      scanner->rules->largest_side);
}

static bool
same_place (struct place one, struct place other)
{
  return one.line == other.line && one.column == other.column;
}

static bool
has_cells (const struct row *row)
{
  return row->words + row->blank_strings > 0;
}

/* Record how the word at PLACE, which has just been added, is spaced.  */
static void
notice_spacing (struct row *row, struct place place)
{
  struct line_run *line = row->line;
  struct row_form *form = &line->form;
  const struct gap gap = row->gap;
  if (row->words == 0)
    {
      line->place = place;
      row->margin = gap;
    }
  else if (row->words == 1)
    {
      form->step = (struct place){ place.line - line->place.line,
                                   place.column - line->place.column };
      row->first_gap = gap;
    }
  else if (!same_place (place,
                        line_cell_place (line->place, form->step, row->words)))
    form->step = (struct place){ 0, 0 };

  /* Words such as "True" and "-1" are padded to one length.  */
  const bool is_wider
      = gap.spaces > row->first_gap.spaces && !row->has_long_word;
  if (row->words > 0
      && (place.line != row->last_line || is_wider
          || gap.semicolons > row->first_gap.semicolons))
    row->words_a_fold = ++row->folds == 1 ? row->words
                        : row->words == row->folds * row->words_a_fold
                            ? row->words_a_fold
                            : 0;
  /* Two tabs may leave a field empty, or only align a column.  Beside a comma
     they only align.  A list has no fields.  */
  const size_t punctuation = gap.commas + gap.semicolons;
  if (row->words > 0
      && (punctuation == 0
              ? gap.tabs > 1
              : punctuation > 1 && !(form->flags & FORM_BRACKETED)))
    form->flags |= FORM_EMPTY_FIELDS;
  row->last_line = place.line;
  row->gap = (struct gap){ 0 };
  if (++row->words > 1 && form->uneven.line == 0
      && (line->width != row->words || punctuation > 1
          || gap.commas != row->first_gap.commas
          || gap.semicolons != row->first_gap.semicolons))
    form->uneven = place;
}

/* Whether the folds of ROW make it look like several.  In a list, JSON writes
   one cell a line.  Anywhere, NumPy wraps a long row, and leaves a shorter
   last line.  With a slash for each line end:

       several:  [0 1 0 / 0 0 0]      one:  [[0 1 0 / 0 0]]    [[0, / 1]]  */
static bool
looks_like_rows (const struct row *row, bool in_list)
{
  if (row->words_a_fold == 0)
    return row->folds > 0 && !in_list;
  return row->words >= (row->folds + 1) * row->words_a_fold
         && row->words_a_fold > in_list;
}

/* ROW is complete, and DEPTH brackets are open: sum up how it is written.  */
static void
finish_form (const struct row *row, size_t depth)
{
  struct line_run *line = row->line;
  struct row_form *form = &line->form;
  const bool bracketed = form->flags & FORM_BRACKETED;
  const bool spaced = row->words > 1;
  const bool has_gaps = row->has_space && (row->has_quote || !bracketed);
  const bool has_tab_fields = line->width == 1 || row->first_gap.tabs > 0;
  form->margin
      = (struct margin){ row->margin.commas + row->margin.semicolons,
                         has_tab_fields && !bracketed ? row->margin.tabs : 0 };
  const bool is_folded = bracketed && looks_like_rows (row, depth > 0);
  /* A lost quote makes a string of a row in brackets, as in ["EM,"E"].  */
  const bool opens_list = depth > row->depth
                          && (row->depth == 0 || !(form->flags & FORM_STRING));
  /* In brackets, a comma may follow the last cell, or the string before.  */
  const bool has_empty_end
      = (form->margin.commas + form->margin.tabs > 0
         && !(form->flags & FORM_STRING))
        || (row->gap.commas + row->gap.semicolons + row->gap.tabs > 0
            && !bracketed);

  form->flags |= (spaced ? FORM_SPACED : 0U) | (has_gaps ? FORM_GAPS : 0U)
                 | (has_gaps && !spaced && !bracketed ? FORM_PADDED : 0U)
                 | (form->step.column == 0 && !bracketed ? FORM_RAGGED : 0U)
                 | (has_empty_end ? FORM_EMPTY_END : 0U)
                 | (is_folded ? FORM_FOLDED : 0U)
                 | (opens_list ? FORM_OPENS_LIST : 0U)
                 | (row->words == 2 && line->numbers == 2 ? FORM_PAIR : 0U);
  if (line->numbers != row->words || bracketed)
    line->numbers = 0;
}

/* ROW is complete.  Give it a second reading, if its blanks can be cells.  */
static bool
finish_blanks (struct row_scanner *scanner, const struct row *row,
               struct fault *fault)
{
  struct line_run *line = row->line;
  if (line->kind != LINE_ROWS || line->form.flags & FORM_AFTER_ARRAY)
    return true;
  struct line_run *reading = blanks_finish (&scanner->blanks, line);
  if (!reading)
    return true;
  line->with_blanks = reading;
  unsigned *const flags = &reading->form.flags;
  reading->place = *flags & FORM_FIELDS ? row->start : line->place;
  if (row->words == 0 && *flags & FORM_BRACKETED)
    reading->place = row->stray_place;
  if (row->closed && scanner->brackets.depth == 0
      && *flags & FORM_QUOTED_BLANK)
    *flags |= FORM_FLAT_LIST;
  /* [""] may be a list of rows.  */
  if (*flags & FORM_FLAT_LIST && reading->width == 1 && row->has_empty_string)
    return fault_set (fault, row->start, _ ("this row has no cells"));
  return reading->width <= scanner->rules->largest_side
         || refuse_width (scanner, reading->place, fault);
}

static enum step
take_word (struct row_scanner *scanner, struct row *row, struct fault *fault)
{
  struct text *text = scanner->text;
  struct line_run *line = row->line;
  size_t largest = scanner->rules->largest_side;
  const size_t before = line->width;
  if (row->closed)
    return STEP_STRAY;
  if (!cells_read (text, line, row->words > 0 || scanner->brackets.depth > 0,
                   largest, &row->stray))
    {
      if (row->stray.size > 0)
        return STEP_STRAY;
      refuse_width (scanner,
                    line_cell_place (row->stray_place, (struct place){ 0, 1 },
                                     largest - before),
                    fault);
      return STEP_FAULT;
    }
  row->has_long_word |= text->place.column > row->stray_place.column + 1;
  notice_spacing (row, row->stray_place);
  if (scanner->blanks.are_possible)
    blanks_see_word (&scanner->blanks, line, line->width - before,
                     row->stray_place, text->place);
  return STEP_ON;
}

/* In brackets, a string of several cells or blanks is a row.  */
static enum step
take_quote (struct row_scanner *scanner, struct row *row)
{
  struct line_run *line = row->line;
  const struct place place = scanner->text->place;
  if (scanner->blanks.are_possible)
    blanks_see_quote (&scanner->blanks, line, place);
  text_advance (scanner->text);
  row->has_quote = true;
  row->in_string = !row->in_string;
  if (row->in_string)
    {
      row->string_start = line->width;
      row->string_column = place.column + 1;
      if (text_peek (scanner->text) == ' ')
        line->form.flags |= FORM_QUOTED_BLANK;
      return STEP_ON;
    }

  const size_t cells = line->width - row->string_start;
  const bool is_empty = place.column == row->string_column;
  /* Beside a safe sign, the last string of ["..", ".*", ""] is a blank line.  */
  if (is_empty && row->depth > 0 && !row->opened && !has_cells (row)
      && !scanner->blanks.are_possible)
    return STEP_ON;
  row->blank_strings += cells == 0;
  row->has_empty_string |= is_empty;
  if (is_empty && !row->opened && row->depth == 0)
    line->form.flags |= FORM_EMPTY_END;
  else if (cells == 0 || row->gap.spaces > 0)
    line->form.flags |= FORM_QUOTED_BLANK;
  const bool is_row
      = cells > 1
        || (line->form.flags & FORM_QUOTED_BLANK
            && place.column > row->string_column + 1 && !row->has_long_word);
  if (!is_row || scanner->brackets.depth == 0)
    return STEP_ON;
  line->form.flags |= FORM_STRING;
  return STEP_DONE;
}

static enum step
take_opening (struct row_scanner *scanner, struct row *row,
              struct fault *fault)
{
  /* "[.][*]" may be one row or two.  */
  if (has_cells (row))
    return row->closed && row->line->width + row->blank_strings > 1
               ? STEP_DONE
               : STEP_STRAY;
  if (scanner->brackets.depth == 0 && text_line_ends_in_colon (scanner->text))
    return STEP_STRAY;
  if (scanner->brackets.depth == DEEPEST_BRACKETS)
    {
      fault_set (fault, scanner->text->place,
                 _ ("brackets may be nested at most %d deep"),
                 DEEPEST_BRACKETS);
      return STEP_FAULT;
    }
  /* What stands before the bracket is no part of the row.  */
  blanks_start (&scanner->blanks, scanner->blanks.are_possible);
  row->gap = (struct gap){ 0 };
  if (scanner->brackets.depth++ == 0)
    scanner->brackets.place = scanner->text->place;
  row->opened = true;
  if (text_peek (scanner->text) == '{')
    row->brace = scanner->text->place;
  row->line->form.flags |= FORM_BRACKETED;
  text_advance (scanner->text);
  return STEP_ON;
}

static enum step
take_closing (struct row_scanner *scanner, struct row *row,
              struct fault *fault)
{
  if (scanner->brackets.depth == 0
      || ((row->opened || row->in_string) && !has_cells (row)))
    return STEP_STRAY;
  /* The last string of a list lacks a quote; the bracket still ends the
     list.  */
  if (row->in_string && row->words == 1 && row->line->width > 1)
    {
      row->line->form.flags |= FORM_STRING;
      return STEP_DONE;
    }
  /* "Row 1: [0, 1]" may be a board, or one of its rows.  */
  if (scanner->brackets.is_named && has_cells (row)
      && scanner->brackets.depth == 1U + scanner->brackets.in_call)
    {
      fault_set (fault, row->line->place,
                 _ ("an array with a name must be a list of rows, such as "
                    "[[0, 1], [0, 0]]"));
      return STEP_FAULT;
    }
  text_advance (scanner->text);
  if (--scanner->brackets.depth == 0)
    scanner->brackets = (struct brackets){ .have_closed = true };
  if (!has_cells (row))
    row->line->kind = LINE_CLOSE;
  row->closed = true;
  return !has_cells (row) || scanner->brackets.depth > 0 ? STEP_DONE : STEP_ON;
}

COLD static bool
note_open_bracket (const struct row_scanner *scanner, struct fault *fault)
{
  return fault_note (fault, scanner->brackets.place,
                     _ ("this bracket is not closed"));
}

static enum step
take_line_end (struct row_scanner *scanner, struct row *row, int32_t next,
               struct fault *fault)
{
  if (scanner->brackets.depth > 0)
    {
      fault_set (fault, scanner->text->place,
                 _ ("the input ends inside brackets"));
      note_open_bracket (scanner, fault);
      return STEP_FAULT;
    }
  if (scanner->brackets.have_closed && !row->closed)
    row->line->form.flags |= FORM_AFTER_ARRAY;
  scanner->brackets.have_closed = false;
  if (row->in_string)
    row->line->form.flags |= FORM_OPEN_QUOTE;
  if (row->words == 0 && !row->closed
      && !(row->line->form.flags & FORM_QUOTED_BLANK))
    {
      const bool is_empty = same_place (row->start, scanner->text->place);
      row->line->kind = next == TEXT_END && is_empty ? LINE_END : LINE_BLANK;
      row->line->place = scanner->text->place;
      struct gap gap = row->gap;
      if (row->start.column == 1 && !row->has_quote
          && gap.commas + gap.semicolons + gap.tabs == 0)
        row->line->width = (size_t)row->line->place.column - 1;
    }
  /* A join after a row is left for the next call, as the separator it is.  */
  if (next == '\n' || (next == TEXT_JOIN && row->line->kind == LINE_BLANK))
    text_advance (scanner->text);
  return STEP_DONE;
}

/* Take NEXT, which ends a field: a comma, a semicolon, or a space that is
   written as a tab.  A sheet has long runs of those, which are taken at
   once.  */
static enum step
take_separators (struct row_scanner *scanner, struct row *row, int32_t next,
                 struct fault *fault)
{
  /* In CSV it belongs to its field, as in "1,0".  */
  if (row->in_string && next == ',' && scanner->brackets.depth == 0
      && !scanner->brackets.have_closed)
    return STEP_STRAY;
  size_t count = 1;
  if (scanner->blanks.are_possible)
    {
      count = text_skip_run (scanner->text);
      blanks_see_separators (&scanner->blanks, row->line, next == ' ', count);
    }
  else
    text_advance (scanner->text);
  struct gap *gap = &row->gap;
  unsigned *flags = &row->line->form.flags;
  if (next == ',')
    {
      gap->commas += count;
      *flags |= FORM_COMMAS;
    }
  else if (next == ';')
    {
      gap->semicolons += count;
      *flags |= FORM_SEMICOLONS;
    }
  else
    {
      gap->tabs += count;
      gap->spaces += count;
      if (!(*flags & FORM_SEPARATORS))
        *flags |= FORM_TABS;
    }
  row->has_space = true;
  if (gap->commas + gap->semicolons + gap->tabs <= LARGEST_SIDE)
    return STEP_ON;
  refuse_width (scanner, row->start, fault);
  return STEP_FAULT;
}

static enum step
take_item (struct row_scanner *scanner, struct row *row, struct fault *fault)
{
  struct text *text = scanner->text;
  int32_t next = text_peek (text);
  row->stray_place = text->place;
  if (next == ',' || next == ';'
      || (next == ' ' && text_is_at_tab (text)
          && scanner->brackets.depth == 0))
    return take_separators (scanner, row, next, fault);
  if (next == ' ' || (next == '\n' && scanner->brackets.depth > 0))
    {
      row->gap.spaces++;
      row->has_space = true;
    }
  else if (text_ends_line (next))
    return take_line_end (scanner, row, next, fault);
  else if (is_closing (next))
    return take_closing (scanner, row, fault);
  else if (is_opening (next))
    return take_opening (scanner, row, fault);
  else if (scanner->brackets.in_call && scanner->brackets.depth == 1
           && next > ' ' && next <= '~')
    ; /* Part of a further argument, such as dtype='<U1'.  */
  else if (is_quote (next))
    return take_quote (scanner, row);
  else
    return cells_start_with (next) ? take_word (scanner, row, fault)
                                   : STEP_STRAY;
  text_advance (text);
  return STEP_ON;
}

/* Whether CHARACTER is for drawing boxes.  */
static bool
is_frame (int32_t character)
{
  return character == '+' || character == '|'
         || (character >= 0x2500 && character <= 0x257f);
}

/* ROW has met something that is no part of a row.  */
COLD static bool
label_or_fault (struct row_scanner *scanner, struct row *row,
                struct fault *fault)
{
  struct text *text = scanner->text;
  const int32_t next = text_peek (text);
  const bool is_taken = row->stray.size > 0;
  const bool is_text = is_taken || text_check (text, fault);
  if (!is_taken && is_text)
    text_add (text, &row->stray);
  row->line->kind = LINE_LABEL;
  row->line->label.letters = row->line->label.colons = 0;
  scanner->brackets.have_closed = false;
  const bool is_open = scanner->brackets.depth > 0;
  const bool on_first_line = text->place.line == row->start.line;
  /* Cells on an earlier line would be lost, but a stray bracket is no
     loss.  */
  const bool has_earlier_cells
      = row->words > 0 && row->line->place.line != text->place.line;
  if (row->words == 0)
    row->line->place = row->stray_place;
  if (row->depth == 0 && !has_earlier_cells
      && label_skip (text, row->line, is_taken, row->start.column == 1,
                     row->may_be_title && label_is_title (text_kept (text)),
                     &scanner->brackets))
    {
      if (is_open)
        scanner->brackets = (struct brackets){ 0 };
      return true;
    }
  if (text_is_binary (text_peek (text)) || !is_text)
    return text_is_binary (text_peek (text)) && text_check (text, fault);

  /* {"board": [[0, 1]]}  */
  if (row->brace.line != 0 && row->has_quote && row->line->label.colons > 0)
    return fault_set (fault, row->brace,
                      _ ("this is an object, and not an array; take the array "
                         "out, as 'jq .board' does for the key \"board\""));
  if (next == ',' && !is_taken)
    return fault_set (fault, row->stray_place,
                      _ ("a comma in quotes separates nothing; give each cell "
                         "or number a field of its own, and save numbers with "
                         "a decimal point"));
  fault_set (fault, row->stray_place,
             row->closed || (is_open && !is_taken && is_closing (next))
                 ? _ ("'%s' cannot stand here; write each row as all its "
                      "cells in one pair of brackets")
                 : _ ("'%s' is not a cell; write '.' for a safe cell and "
                      "'*' for a mine, or end a label with ':'"),
             excerpt_quote (&row->stray).text);
  /* NumPy's savetxt writes its header so:  # board 1  */
  if (row->line->first_symbol & SYMBOL_HASH
      && row->line->label.letters + is_taken > 1)
    return fault_note (fault, row->line->place,
                       _ ("drawn boards have no comments, since '#' is a "
                          "mine; remove this line, or end it with ':'"));
  if (is_frame (next))
    return fault_note (fault, row->stray_place,
                       _ ("if this is a frame around the board, remove it"));
  /* A new row or a label shows that the last array should have ended.  */
  return is_open
         && (is_opening (next)
             || (row->depth == 0 && row->words > 0 && !on_first_line)
             || text_line_ends_in_colon (text))
         && note_open_bracket (scanner, fault);
}

NO_INLINE static bool
read_line (struct row_scanner *scanner, const struct room *room,
           struct line_run *line, struct fault *fault)
{
  struct row row = { .line = line,
                     .depth = scanner->brackets.depth,
                     .start = scanner->text->place,
                     .may_be_title = room->takes_title };
  if (row.may_be_title)
    text_keep_line (scanner->text);
  const struct row_start start
      = { text_point (scanner->text), scanner->brackets };
  line->rows = 1;
  line->width = line->symbols = line->first_symbol = 0;
  line->long_number.place.line = 0;
  line->label.packed = line->label.spaced = line->label.new_count = 0;
  line->form = (struct row_form){ .flags = row.depth ? FORM_BRACKETED : 0U,
                                  .step = { 0, 1 } };

  blanks_start (&scanner->blanks, room->takes_blanks);

  enum step step;
  while ((step = take_item (scanner, &row, fault)) == STEP_ON)
    continue;
  finish_form (&row, scanner->brackets.depth);
  if (step == STEP_STRAY)
    return label_or_fault (scanner, &row, fault);
  if (step == STEP_FAULT || !finish_blanks (scanner, &row, fault))
    return false;

  /* The pattern is always of the last row, so that a row of it needs no
     message that the last did not.  A size between boards is no row.  */
  bool digits = scanner->rules->digits;
  if (line->kind == LINE_ROWS && (digits || line->numbers == 0))
    pattern_learn (&scanner->pattern, line, &start, scanner->text,
                   &scanner->brackets, digits);
  return true;
}

bool
rows_next (struct row_scanner *scanner, const struct room *room,
           struct line_run *line, struct fault *fault)
{
  struct text *text = scanner->text;
  int32_t first = text_peek (text);
  line->kind = LINE_ROWS;
  line->place = text->place;
  line->numbers = 0;
  line->with_blanks = NULL;
  if (scanner->brackets.depth == 0 && first == '\n')
    {
      line->kind = LINE_BLANK;
      line->width = line->form.flags = 0;
      scanner->brackets.have_closed = false;
      text_advance (text);
      return true;
    }

  if (room->columns != scanner->pattern.width && symbol_of (first)
      && !(symbol_of (first) & ~scanner->pattern.allowed))
    pattern_fit (&scanner->pattern, text, scanner->rules->largest_side);
  bool fits = room->columns == 0 || room->columns == scanner->pattern.width;
  return (fits
          && pattern_take (&scanner->pattern, text, &scanner->brackets, room,
                           line))
         || read_line (scanner, room, line, fault);
}

struct place
rows_find_rest (struct row_scanner *scanner)
{
  struct text *text = scanner->text;
  int32_t next;
  while ((next = text_peek (text)) == ' ' || next == '\n' || next == ','
         || next == ';')
    text_advance (text);
  return next == TEXT_END ? (struct place){ 0, 0 } : text->place;
}
