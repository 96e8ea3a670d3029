#include <config.h>

#include "input/drawn/boards.h"

#include "support/i18n.h"

void
board_parser_start (struct board_parser *parser, struct text *text,
                    const struct parse_rules *rules)
{
  parser->rules = parser->doubts.rules = rules;
  rows_start (&parser->queue.scanner, text, rules);
  parser->gatherer = (struct gatherer){ .rules = rules,
                                        .queue = &parser->queue,
                                        .doubts = &parser->doubts };
}

void
board_parser_finish (struct board_parser *parser)
{
  drawing_free (&parser->gatherer.drawing);
  drawing_free (&parser->gatherer.with_blanks);
}

bool
board_parser_has_begun (const struct board_parser *parser)
{
  return parser->gatherer.drawing.rows > 0
         || parser->gatherer.with_blanks.rows > 0;
}

struct place
board_parser_find_rest (struct board_parser *parser)
{
  return rows_find_rest (&parser->queue.scanner);
}

/* Whether a count of boards may come next.  */
static bool
awaits_count (const struct board_parser *parser)
{
  if (parser->announced.numbers == 0)
    return !parser->rules->digits && parser->boards == 0;
  return parser->rules->joins && parser->boards == parser->announced.rows;
}

/* The size that LINE gives, which may be one.  */
static struct size_line
size_of (const struct board_parser *parser, const struct line_run *line)
{
  const struct margin margin = line->form.margin;
  return (struct size_line){ .place = line->place,
                             .numbers = line->numbers,
                             .rows = (size_t)line->values[0],
                             .columns
                             = (size_t)line->values[line->numbers - 1],
                             .has_margin = margin.commas + margin.tabs > 0,
                             .may_be_count
                             = line->numbers == 1 && awaits_count (parser) };
}

COLD static bool
note_count (const struct board_parser *parser, struct fault *fault)
{
  size_t boards = parser->announced.rows;
  return fault_note (fault, parser->announced.place,
                     ngettext ("this line announces %zu board",
                               "this line announces %zu boards", boards),
                     boards);
}

static inline bool
check_size (const struct board_parser *parser, const struct size_line *size,
            struct fault *fault)
{
  return size->numbers == 0
         || (rules_check_side (parser->rules, size->place, size->rows, fault)
             && rules_check_side (parser->rules, size->place, size->columns,
                                  fault));
}

/* Count the drawing, which had SIZE.  Fail if fewer boards were announced.  */
static inline bool
count_board (struct board_parser *parser, const struct size_line *size,
             struct fault *fault)
{
  const struct drawing *drawing = &parser->gatherer.drawing;
  const size_t announced = parser->announced.rows;
  if (parser->boards == 0)
    parser->count_may_be_size = size->numbers == 0
                                && drawing->rows == announced
                                && drawing->columns == announced;
  else
    parser->count_may_be_size &= size->numbers > 0;
  parser->last_size = *size;
  if (parser->boards++ < announced || parser->announced.numbers == 0
      || parser->count_may_be_size)
    return true;
  fault_set (fault, drawing->place, _ ("this board is one too many"));
  return note_count (parser, fault);
}

/* Make TESTCASE of the drawing, which had SIZE.  The line below it is checked
   first, since that may be one of its rows, taken for a label.  */
static bool
finish_board (struct board_parser *parser, const struct size_line *size,
              struct testcase *testcase, struct fault *fault)
{
  const struct line_run *below = queue_at (&parser->queue, 0);
  if (!count_board (parser, size, fault))
    return false;
  if (!drawing_finish (&parser->gatherer.drawing, testcase, fault))
    return doubts_explain_board (&parser->gatherer.drawing, fault);
  if (!doubts_check_board (&parser->doubts, &parser->gatherer.drawing,
                           size->numbers > 0, parser->announced.numbers > 0,
                           fault))
    return false;
  /* Mostly that line is empty, and says nothing.  */
  if (below->kind == LINE_BLANK && (below->width | below->form.flags) == 0)
    queue_take (&parser->queue);
  else if (below->kind != LINE_ROWS
           && !(below->kind == LINE_LABEL && below->label.has_list))
    return doubts_check_gap (&parser->doubts, below, fault);
  return true;
}

/* What a line is for, where no board is being read.  */
enum role
{
  ROLE_FIRST_ROW,
  ROLE_SIZE,
  ROLE_SEPARATOR,
  ROLE_END,
  ROLE_FAULT
};

/* Where digits are cells, numbers are a size only if they could not be the
   first row: no row follows them, they are not single cells, they would count
   mines that are not there, or the next row has another number of cells or is
   written another way.

       10 10     3 2 / 0 1     1 1 / 0     1 2 / 1*     not  1 1 / 0 1  */
static enum role
role_of_digits (struct board_parser *parser, const struct size_line *size,
                struct fault *fault)
{
  const struct line_run *line = queue_at (&parser->queue, 0);
  const struct line_run *next
      = queue_look (&parser->queue, 1, &(struct room){ 0 }, fault);
  if (!next)
    return ROLE_FAULT;
  bool is_row = next->kind == LINE_ROWS;
  bool spaced = line->form.flags & FORM_SPACED;
  bool differs
      = next->width != line->width || next->form.flags & FORM_BRACKETED
        || (spaced && !(next->form.flags & FORM_SPACED) && size->columns == 2);
  bool counts_no_mine
      = spaced && (line->symbols & SYMBOL_VALUE) > 1
        && !((line->symbols | (is_row ? next->symbols : 0)) & SYMBOL_MINE);
  bool is_binary = (line->symbols & (SYMBOL_VALUE | SYMBOL_MINE)) <= 1;
  /* Either way it is an error, but "0100 / 000" is no board of side 100.  */
  if (is_row && !spaced && next->width != line->width
      && size->columns > 2 * next->width && size->columns >= 10 && is_binary)
    return ROLE_FIRST_ROW;
  if (is_row && size->columns == 0)
    return ROLE_FIRST_ROW;
  if (line->form.uneven.line != 0 || counts_no_mine || (is_row && differs))
    return ROLE_SIZE;
  return is_row || line_is_no_size (line) ? ROLE_FIRST_ROW : ROLE_SIZE;
}

/* The role of the next LINE, which is null after a fault.  WAITING is the size
   above it, if any.  */
static enum role
find_role (struct board_parser *parser, const struct line_run *line,
           const struct size_line *waiting, struct fault *fault)
{
  const bool digits = parser->rules->digits;
  if (!line)
    return ROLE_FAULT;
  if (line->kind == LINE_END)
    return ROLE_END;
  if (line->kind != LINE_ROWS)
    return gather_starts_sheet (&parser->gatherer, line, waiting)
               ? ROLE_FIRST_ROW
               : ROLE_SEPARATOR;
  if (!line_may_be_size (line) || (digits && waiting->numbers > 0))
    return ROLE_FIRST_ROW;

  const struct size_line size = size_of (parser, line);
  if (!digits)
    return size.rows == 0 && size.columns == 0 ? ROLE_END : ROLE_SIZE;
  /* Among digits, "0 0" is a row, unless the boards have sizes.  */
  if (line_is_zeros (line) && parser->last_size.numbers > 0)
    return ROLE_END;
  return size.rows > 0 ? role_of_digits (parser, &size, fault)
                       : ROLE_FIRST_ROW;
}

/* LINE ends the boards of a file.  */
static enum parsed
end_file (struct board_parser *parser, const struct line_run *line,
          struct fault *fault)
{
  if (parser->announced.numbers > 0 && parser->boards != parser->announced.rows
      && !parser->count_may_be_size)
    {
      fault_set (fault, line->place,
                 ngettext ("the input ends after only %ju board",
                           "the input ends after only %ju boards",
                           (unsigned long)parser->boards),
                 parser->boards);
      note_count (parser, fault);
      return PARSED_FAULT;
    }

  /* Alone in a file, "0" counts its boards.  */
  if (line->numbers == 1 && parser->boards > 0)
    {
      fault_set (fault, line->place,
                 _ ("the end of drawn boards is '0 0', and not a lone '0'"));
      return PARSED_FAULT;
    }
  parser->announced.numbers = parser->last_size.numbers = 0;
  parser->boards = 0;
  return line->kind == LINE_END ? PARSED_END : PARSED_ZEROS;
}

/* LINE, which is no row, stands below SIZE.  Take it as the count of boards if
   it can be that.  Otherwise it waits for a board, past blank lines and
   labels.  */
static bool
settle_size (struct board_parser *parser, struct size_line *size,
             const struct line_run *line, struct fault *fault)
{
  if (size->may_be_count)
    {
      parser->announced = *size;
      *size = (struct size_line){ 0 };
      parser->boards = 0;
      parser->count_may_be_size = false;
    }
  if (size->numbers == 0)
    return true;
  if (line->kind == LINE_LABEL || line->place.line == size->place.line + 1)
    size->has_blank_below = line_is_bare (line);
  if (line->kind != LINE_ROWS && line->kind != LINE_END)
    return true;
  if (!doubts_check_ones (line, fault))
    return false;
  if (parser->rules->digits || check_size (parser, size, fault))
    fault_set (fault, size->place, _ ("no board follows these numbers"));
  if (size->numbers == 2 && parser->boards > 0)
    return doubts_explain_pair (size->place, fault);
  return parser->rules->digits
         && doubts_explain_size (&parser->doubts, size->place, fault);
}

static ALWAYS_INLINE enum parsed
read_next (struct board_parser *parser, struct testcase *testcase,
           struct place *place, struct fault *fault)
{
  struct size_line size = { 0 };
  /* Numbers right below a board with a size are the next size, or an
     error.  */
  for (bool is_below_board
       = parser->queue.held > 0 && parser->last_size.numbers > 0;
       ; is_below_board = false)
    {
      const struct room room = gather_room (&parser->gatherer, &size);
      const struct line_run *line
          = queue_look (&parser->queue, 0, &room, fault);
      const enum role role = find_role (parser, line, &size, fault);
      if (role == ROLE_FAULT)
        return PARSED_FAULT;
      *place = line->place;
      if (line->kind == LINE_ROWS && line->symbols & SYMBOL_DIGIT)
        doubts_see_first_line (&parser->doubts, line);
      if (role == ROLE_FIRST_ROW && is_below_board && parser->rules->digits
          && line->numbers > 0)
        {
          gather_refuse_extra_row (line, &parser->last_size, fault);
          fault->doubts_answers = fault->note.place.line < line->place.line;
          return PARSED_FAULT;
        }
      if (role == ROLE_FIRST_ROW)
        {
          if (!check_size (parser, &size, fault)
              || !gather_board (&parser->gatherer, &size, fault))
            return PARSED_FAULT;
          if (parser->gatherer.drawing.rows == 0)
            continue;
          *place = parser->gatherer.drawing.place;
          return finish_board (parser, &size, testcase, fault) ? PARSED_CASE
                                                               : PARSED_FAULT;
        }

      queue_take (&parser->queue);
      if ((line->kind != LINE_ROWS
           && !doubts_check_gap (&parser->doubts, line, fault))
          || !settle_size (parser, &size, line, fault))
        return PARSED_FAULT;
      if (role == ROLE_END)
        return end_file (parser, line, fault);
      if (role == ROLE_SIZE)
        size = size_of (parser, line);
    }
}

enum parsed
board_parser_next (struct board_parser *parser, struct testcase *testcase,
                   struct place *place, struct fault *fault)
{
  const enum parsed parsed = read_next (parser, testcase, place, fault);
  if (parsed == PARSED_FAULT)
    doubts_explain_header (&parser->doubts, fault);
  return parsed;
}
