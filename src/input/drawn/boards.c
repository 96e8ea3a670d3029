#include <config.h>

#include "input/drawn/boards.h"

#include "support/i18n.h"

void
board_parser_start (struct board_parser *parser, struct text *text,
                    const struct parse_rules *rules)
{
  parser->rules = rules;
  parser->scanner = (struct row_scanner){ .text = text,
                                          .rules = rules,
                                          .alphabet = { '.', '*' } };
  parser->line = &parser->lines[0];
  parser->following = &parser->lines[1];
}

void
board_parser_finish (struct board_parser *parser)
{
  drawing_free (&parser->drawing);
}

struct place
board_parser_find_rest (struct board_parser *parser)
{
  return rows_find_rest (&parser->scanner);
}

/* Move on to the next line, which may be up to MOST rows.  */
static bool
advance (struct board_parser *parser, size_t most, struct fault *fault)
{
  struct line *line = parser->following;
  if (!parser->looked_ahead
      && !rows_next (&parser->scanner, most, line, fault))
    return false;
  parser->looked_ahead = false;
  parser->following = parser->line;
  parser->line = line;
  doubts_see_line (&parser->doubts, line, parser->rules->digits,
                   &parser->rules->warner);
  return true;
}

/* The size that LINE gives, if it is one or two numbers.  */
static struct size_line
size_of (const struct line *line)
{
  size_t count = line->kind == LINE_ROWS ? line->numbers : 0;
  if (count - 1 >= 2
      || (line->values[0] | line->values[count - 1]) > UINT32_MAX)
    return (struct size_line){ .numbers = 0 };
  return (struct size_line){ line->place, count, (size_t)line->values[0],
                             (size_t)line->values[count - 1] };
}

/* Whether SIZE stands where a count of boards may.  */
static bool
may_be_count (const struct board_parser *parser, const struct size_line *size)
{
  if (size->numbers != 1 || parser->rules->digits)
    return false;
  if (parser->announced.numbers == 0)
    return parser->boards == 0;
  return parser->rules->joins && parser->boards == parser->announced.rows;
}

/* Add the note to a fault about a board that disagrees with SIZE.  */
COLD static bool
note_size (const struct board_parser *parser, const struct size_line *size,
           struct fault *fault)
{
  return fault_note (
      fault, size->place,
      may_be_count (parser, size)
          ? _ ("this line gives the size of the board, %zux%zu; if it counts "
               "the boards instead, put a blank line after it")
          : _ ("this line gives the size of the board, rows first: %zux%zu"),
      size->rows, size->columns);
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

COLD static bool
refuse_extra_row (const struct board_parser *parser,
                  const struct size_line *size, struct fault *fault)
{
  fault_set (fault, parser->line->place, _ ("this row is one too many"));
  return note_size (parser, size, fault);
}

/* Fail unless the line can be the next rows of the board.  */
static bool
check_rows (const struct board_parser *parser, const struct size_line *size,
            struct fault *fault)
{
  const struct line *line = parser->line;
  const struct drawing *drawing = &parser->drawing;
  size_t width = line->width;
  if (line->symbols & SYMBOL_DIGIT && !parser->rules->digits)
    return fault_set (fault, line->place,
                      _ ("a size is one or two numbers, and digits are cells "
                         "only with --input=digits"));
  /* A board without safe cells gets a warning for its gaps instead.  */
  bool is_shifted
      = drawing->rows > 0 && !line->form.is_string
        && line->form.empty_fields != drawing->empty_fields
        && (drawing->symbols | line->symbols) & (SYMBOL_SAFE | SYMBOL_ZERO);
  if (line->form.uneven.line != 0 || is_shifted)
    return fault_set (
        fault, is_shifted ? line->place : line->form.uneven,
        _ ("the cells of a row must all be side by side, or all "
           "be set off alike; spaces and empty fields are not cells"));
  if (width != drawing->columns)
    {
      fault_set (fault,
                 line_cell_place (line->place, line->form.step,
                                  width < drawing->columns ? width
                                                           : drawing->columns),
                 ngettext ("this row has %zu cell instead of %zu",
                           "this row has %zu cells instead of %zu", width),
                 width, drawing->columns);
      if (size->numbers > 0)
        note_size (parser, size, fault);
      else
        fault_note (fault, drawing->place,
                    _ ("the first row of the board sets its width"));
      return doubts_explain_width (drawing, line, fault);
    }
  if (size->numbers > 0 && drawing->rows == size->rows)
    return refuse_extra_row (parser, size, fault);
  return drawing->rows < parser->rules->largest_side
         || fault_set (fault, line->place,
                       _ ("too many rows; a side of the board is at most %zu"),
                       parser->rules->largest_side);
}

static bool
check_size (const struct board_parser *parser, const struct size_line *size,
            struct fault *fault)
{
  return size->numbers == 0
         || (rules_check_side (parser->rules, size->place, size->rows, fault)
             && rules_check_side (parser->rules, size->place, size->columns,
                                  fault));
}

/* The most rows that a board of SIZE may have.  */
static size_t
most_rows (const struct board_parser *parser, const struct size_line *size)
{
  return size->numbers > 0 ? size->rows : parser->rules->largest_side;
}

/* Whether the line goes on with a board of SIZE that has some rows.  */
static bool
continues_board (const struct board_parser *parser,
                 const struct size_line *size)
{
  const struct line *line = parser->line;
  if (line->kind != LINE_ROWS || line->numbers == 0)
    return line->kind == LINE_ROWS;
  return parser->rules->digits
         && !(size->numbers > 0 && parser->drawing.rows == size->rows
              && size_of (line).numbers > 0);
}

/* Read the board whose first rows are the line.  */
static bool
read_board (struct board_parser *parser, const struct size_line *size,
            struct testcase *testcase, struct fault *fault)
{
  struct drawing *drawing = &parser->drawing;
  if (parser->announced.numbers > 0
      && parser->boards == parser->announced.rows)
    {
      fault_set (fault, parser->line->place, _ ("this board is one too many"));
      return note_count (parser, fault);
    }
  if (!check_size (parser, size, fault))
    return false;

  drawing_start (drawing, parser->line->place,
                 size->numbers > 0 ? size->columns : parser->line->width);
  do
    if (!check_rows (parser, size, fault)
        || !drawing_add (drawing, parser->line, parser->rules->digits, fault)
        || !advance (parser, most_rows (parser, size) - drawing->rows, fault))
      return false;
  while (continues_board (parser, size));

  const struct line *line = parser->line;
  if (size->numbers > 0 && drawing->rows < size->rows)
    {
      fault_set (fault, line->place,
                 ngettext ("the board ends after only %zu row",
                           "the board ends after only %zu rows",
                           drawing->rows),
                 drawing->rows);
      return note_size (parser, size, fault);
    }
  if (!drawing_finish (drawing, testcase, fault))
    return false;

  doubts_see_board (&parser->doubts, drawing,
                    size->numbers > 0 || parser->announced.numbers > 0
                        || (line->kind == LINE_CLOSE && !drawing->has_strings),
                    &parser->rules->warner);
  parser->line_is_new = true;
  parser->last_size = *size;
  parser->needs_size = parser->rules->digits && line->kind == LINE_ROWS;
  parser->boards++;
  return true;
}

/* Where digits are cells, numbers are a size only if they could not be the
   first row: the next has another number of cells or is written another way,
   or they would count mines that are not there.

       3 4 / 0100      3 2 / 01      3 2 / 0 1      but not  1 0 / 0 1

   Set *SIZE to the size that the line gives, if any.  */
static bool
find_size (struct board_parser *parser, struct size_line *size,
           struct fault *fault)
{
  const struct line *line = parser->line;
  const struct line *next = parser->following;
  *size = size_of (line);
  if (!parser->rules->digits || size->numbers == 0
      || (size->numbers == 2 && size->rows == 0 && size->columns == 0
          && parser->last_size.numbers > 0))
    return true;

  if (!rows_next (&parser->scanner, 0, parser->following, fault))
    return false;
  parser->looked_ahead = true;
  bool is_row = next->kind == LINE_ROWS;
  bool differs
      = next->width != line->width || line->form.uneven.line != 0
        || next->form.bracketed
        || (line->form.spaced && !next->form.spaced && size->columns == 2);
  bool counts_no_mine
      = line->form.spaced && (line->symbols & SYMBOL_VALUE) > 1
        && !((line->symbols | (is_row ? next->symbols : 0)) & SYMBOL_MINE);
  if (!(is_row && differs) && !counts_no_mine)
    size->numbers = 0;
  return true;
}

/* The line ends the boards of a file.  */
static enum parsed
end_file (struct board_parser *parser, struct fault *fault)
{
  const struct line *line = parser->line;
  if (parser->announced.numbers > 0
      && parser->boards != parser->announced.rows)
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
  enum parsed parsed = line->kind == LINE_END ? PARSED_END
                       : line->numbers == 1 && parser->boards > 0
                           ? PARSED_LONE_ZERO
                           : PARSED_ZEROS;
  parser->announced.numbers = parser->last_size.numbers = 0;
  parser->boards = 0;
  return parsed;
}

/* No row stands directly below SIZE.  Take it as the count of boards if it can
   be that.  Otherwise it waits for a board, past blank lines and labels.  */
static bool
settle_size (struct board_parser *parser, struct size_line *size,
             struct fault *fault)
{
  const struct line *line = parser->line;
  if (may_be_count (parser, size))
    {
      parser->announced = *size;
      parser->boards = size->numbers = 0;
    }
  return size->numbers == 0
         || (line->kind != LINE_ROWS && line->kind != LINE_END)
         || (check_size (parser, size, fault)
             && fault_set (fault, size->place,
                           _ ("no board follows these numbers")));
}

enum parsed
board_parser_next (struct board_parser *parser, struct testcase *testcase,
                   struct place *place, struct fault *fault)
{
  const bool digits = parser->rules->digits;
  struct size_line size = { .numbers = 0 };
  for (;;)
    {
      if (!parser->line_is_new
          && !advance (parser, most_rows (parser, &size), fault))
        return PARSED_FAULT;
      parser->line_is_new = false;

      const struct line *line = parser->line;
      *place = line->place;
      struct size_line found = { .numbers = 0 };
      if (line->numbers > 0 && !(digits && size.numbers > 0)
          && !find_size (parser, &found, fault))
        return PARSED_FAULT;
      if (parser->needs_size && found.numbers == 0)
        {
          refuse_extra_row (parser, &parser->last_size, fault);
          return PARSED_FAULT;
        }
      parser->needs_size = false;

      if (line->kind == LINE_ROWS && found.numbers == 0)
        return read_board (parser, &size, testcase, fault) ? PARSED_CASE
                                                           : PARSED_FAULT;
      if (line->kind == LINE_LABEL)
        doubts_set_apart (&parser->doubts);
      if (!settle_size (parser, &size, fault))
        return PARSED_FAULT;
      if (line->kind == LINE_END
          || (found.numbers > 0 && found.rows == 0 && found.columns == 0
              && !parser->looked_ahead))
        return end_file (parser, fault);
      if (found.numbers > 0)
        size = found;
    }
}
