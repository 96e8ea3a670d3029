/* Only its last character tells a label from a row.  So a line is read as a
   row for as long as it can be one, and what is wrong with a row is only
   recorded here.  */

#include <config.h>

#include "input/drawn/rows.h"

#include "input/drawn/cells.h"
#include "support/bits.h"
#include "support/cpu.h"
#include "support/i18n.h"

/* What sets one word off from the next, besides spaces and quotes.  */
struct gap
{
  size_t commas, semicolons;
};

/* The row that is being read.  */
struct row
{
  struct line *line;
  /* It starts outside all brackets; and at the start of a line.  */
  bool outside, starts_line;
  size_t words;
  struct gap first_gap, gap;
  bool has_space, has_quote, in_string;
  /* The cells before the last quote.  */
  size_t string_start;
  /* The last bracket in it opens; or has closed it.  */
  bool opened, closed;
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

static bool
is_opening (int32_t character)
{
  return character == '[' || character == '{' || character == '(';
}

static bool
is_closing (int32_t character)
{
  return character == ']' || character == '}' || character == ')';
}

static bool
is_quote (int32_t character)
{
  return character == '"' || character == '\'';
}

static bool
same_place (struct place one, struct place other)
{
  return one.line == other.line && one.column == other.column;
}

/* Record how the word at PLACE, which has just been added, is set off.  */
static void
notice_spacing (struct row *row, struct place place)
{
  struct line *line = row->line;
  struct row_form *form = &line->form;
  if (++row->words == 1)
    {
      line->place = place;
      form->empty_fields = row->gap.commas + row->gap.semicolons;
    }
  else if (row->words == 2)
    {
      form->spaced = true;
      form->step = (struct place){ place.line - line->place.line,
                                   place.column - line->place.column };
      row->first_gap = row->gap;
    }
  else if (!same_place (place, line_cell_place (line->place, form->step,
                                                row->words - 1)))
    form->step = (struct place){ 0, 0 };

  struct gap gap = row->gap;
  if (form->spaced && form->uneven.line == 0
      && (line->width != row->words || gap.commas + gap.semicolons > 1
          || gap.commas != row->first_gap.commas
          || gap.semicolons != row->first_gap.semicolons))
    form->uneven = place;
  row->gap = (struct gap){ 0, 0 };
}

static enum step
take_word (struct row_scanner *scanner, struct row *row, struct fault *fault)
{
  struct text *text = scanner->text;
  struct line *line = row->line;
  size_t largest = scanner->rules->largest_side;
  size_t room = largest - line->width;
  if (row->closed)
    return STEP_STRAY;
  if (symbol_of (text_peek (text)) == SYMBOL_MINE)
    scanner->alphabet.mine = (unsigned char)text_peek (text);
  if (!cells_read (text, line, row->words > 0 || scanner->depth > 0, largest,
                   &row->stray))
    {
      if (row->stray.size > 0)
        return STEP_STRAY;
      fault_set (
          fault,
          line_cell_place (row->stray_place, (struct place){ 0, 1 }, room),
          _ ("the row is too long; a side of the board is at most %zu"),
          largest);
      return STEP_FAULT;
    }
  notice_spacing (row, row->stray_place);
  return STEP_ON;
}

/* In brackets, a string of several cells is a row.  */
static enum step
take_quote (struct row_scanner *scanner, struct row *row)
{
  struct line *line = row->line;
  text_advance (scanner->text);
  line->form.is_string = row->in_string && scanner->depth > 0
                         && line->width > row->string_start + 1;
  row->has_quote = true;
  row->in_string = !row->in_string;
  row->string_start = line->width;
  return line->form.is_string ? STEP_DONE : STEP_ON;
}

static enum step
take_opening (struct row_scanner *scanner, struct row *row)
{
  /* "[.][*]" may be one row or two.  */
  if (row->words > 0)
    return row->closed && row->line->width > 1 ? STEP_DONE : STEP_STRAY;
  if (scanner->depth == 0 && text_line_ends_in_colon (scanner->text))
    return STEP_STRAY;
  row->gap = (struct gap){ 0, 0 };
  if (scanner->depth++ == 0)
    scanner->opening = scanner->text->place;
  row->opened = row->line->form.bracketed = true;
  text_advance (scanner->text);
  return STEP_ON;
}

static enum step
take_closing (struct row_scanner *scanner, struct row *row,
              struct fault *fault)
{
  if (scanner->depth == 0 || (row->opened && row->words == 0))
    return STEP_STRAY;
  /* "Row 1: [0, 1]" may be a board, or one of its rows.  */
  if (scanner->is_named && row->words > 0
      && scanner->depth == 1U + scanner->in_call)
    {
      fault_set (fault, row->line->place,
                 _ ("an array with a name must be a list of rows, such as "
                    "[[0, 1], [0, 0]]"));
      return STEP_FAULT;
    }
  text_advance (scanner->text);
  if (--scanner->depth == 0)
    scanner->is_named = scanner->in_call = false;
  if (row->words == 0)
    row->line->kind = LINE_CLOSE;
  row->closed = true;
  return row->words == 0 || scanner->depth > 0 ? STEP_DONE : STEP_ON;
}

static enum step
take_line_end (struct row_scanner *scanner, struct row *row, int32_t next,
               struct fault *fault)
{
  if (scanner->depth > 0)
    {
      fault_set (fault, scanner->text->place,
                 _ ("the input ends inside brackets"));
      fault_note (fault, scanner->opening, _ ("this bracket is not closed"));
      return STEP_FAULT;
    }
  if (row->words == 0)
    {
      row->line->kind = next == TEXT_END ? LINE_END : LINE_BLANK;
      row->line->place = scanner->text->place;
    }
  /* A join after a row is left for the next call, as the separator it is.  */
  if (next == '\n' || row->line->kind == LINE_BLANK)
    text_advance (scanner->text);
  return STEP_DONE;
}

static enum step
take_item (struct row_scanner *scanner, struct row *row, struct fault *fault)
{
  struct text *text = scanner->text;
  int32_t next = text_peek (text);
  row->stray_place = text->place;
  if (next == ' ' || (next == '\n' && scanner->depth > 0))
    row->has_space = true;
  else if (text_ends_line (next))
    return take_line_end (scanner, row, next, fault);
  else if (is_closing (next))
    return take_closing (scanner, row, fault);
  else if (is_opening (next))
    return take_opening (scanner, row);
  else if (next == ',' || next == ';')
    {
      ++*(next == ',' ? &row->gap.commas : &row->gap.semicolons);
      row->has_space = true;
    }
  else if (is_quote (next))
    return take_quote (scanner, row);
  else if (scanner->in_call && scanner->depth == 1 && next > ' '
           && next <= '~')
    ; /* Part of a further argument.  */
  else
    return cells_start_with (next) ? take_word (scanner, row, fault)
                                   : STEP_STRAY;
  text_advance (text);
  return STEP_ON;
}

/* Skip the rest of a line that is no row, and return whether it is a label: a
   code fence, or text that ends in ':', or that names the array after it, as
   these do:

       Case #1: [[0, 1]]      int board[1][2] = {      array([[0, 1]])  */
static bool
skip_label (struct row_scanner *scanner, const struct row *row)
{
  struct text *text = scanner->text;
  struct line *line = row->line;
  bool may_name_array = row->starts_line && !line->form.bracketed;
  bool is_fence
      = row->starts_line && row->words == 0 && text_peek (text) == '`';
  int32_t last = ' ';
  for (size_t length = 0; length <= LARGEST_SIDE; text_advance (text))
    {
      int32_t next = text_peek (text);
      if (text_is_binary (next))
        return false;
      if (text_ends_line (next))
        {
          if (length > 1 || row->stray.characters > 1 || line->form.bracketed)
            line->width = 0;
          if (next == '\n')
            text_advance (text);
          scanner->depth = 0;
          scanner->is_named = false;
          return last == ':' || (is_fence && length >= strlen ("```"));
        }
      if (may_name_array && is_opening (next) && next != '('
          && (last == ':' || last == '=' || last == '(')
          && !text_line_ends_in_colon (text))
        {
          scanner->is_named = true;
          scanner->depth = scanner->in_call = last == '(';
          scanner->opening = text->place;
          line->width = 0;
          return true;
        }
      length += next != ' ';
      last = next == ' ' ? last : next;
    }
  return false;
}

/* ROW has met something that is no part of a row.  */
COLD static bool
label_or_fault (struct row_scanner *scanner, struct row *row,
                struct fault *fault)
{
  struct text *text = scanner->text;
  bool is_text = row->stray.size > 0 || text_check (text, fault);
  if (row->stray.size == 0 && is_text)
    text_add (text, &row->stray);
  row->line->kind = LINE_LABEL;
  if (row->outside && skip_label (scanner, row))
    return true;
  if (text_is_binary (text_peek (text)))
    return text_check (text, fault);
  return is_text
         && fault_set (fault, row->stray_place,
                       _ ("'%s' is not a cell; write '.' for a safe cell and "
                          "'*' for a mine, or end a label with ':'"),
                       excerpt_quote (&row->stray).text);
}

NO_INLINE static bool
read_line (struct row_scanner *scanner, struct line *line, struct fault *fault)
{
  struct row row = { .line = line,
                     .outside = scanner->depth == 0,
                     .starts_line = scanner->text->place.column == 1 };
  line->rows = 1;
  line->width = line->symbols = 0;
  line->form.bracketed = !row.outside;

  enum step step;
  while ((step = take_item (scanner, &row, fault)) == STEP_ON)
    continue;
  if (line->symbols & (SYMBOL_SAFE - SYMBOL_FALSE) && step == STEP_DONE)
    scanner->alphabet.safe = (unsigned char)*symbol_safe_name (line->symbols);
  if (line->numbers != row.words || line->form.bracketed)
    line->numbers = 0;
  line->form.has_gaps
      = row.has_space && (row.has_quote || !line->form.bracketed);
  return step == STEP_STRAY ? label_or_fault (scanner, &row, fault)
                            : step == STEP_DONE;
}

bool
rows_next (struct row_scanner *scanner, size_t most, struct line *line,
           struct fault *fault)
{
  struct text *text = scanner->text;
  int32_t first = text_peek (text);
  line->kind = LINE_ROWS;
  line->place = text->place;
  line->form = (struct row_form){ .step = { 0, 1 } };
  line->numbers = 0;

  if (scanner->depth == 0 && first == '\n')
    {
      line->kind = LINE_BLANK;
      text_advance (text);
      return true;
    }

  size_t size = 0;
  if (scanner->depth == 0 && text->place.column == 1 && first > ' '
      && !scanner->rules->digits)
    size = CPU_CALL (fast_scan_rows, text_bytes (text), most,
                     scanner->alphabet, line);
  if (size == 0 || line->width > scanner->rules->largest_side)
    return read_line (scanner, line, fault);
  text_skip (text, size, line->rows);
  return true;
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
