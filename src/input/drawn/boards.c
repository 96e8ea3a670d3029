#include <config.h>

#include "input/drawn/boards.h"

#include "support/i18n.h"

void
board_parser_start (struct board_parser *parser, struct text *text,
                    const struct parse_rules *rules)
{
  parser->rules = parser->doubts.rules = rules;
  parser->scanner.text = text;
  parser->scanner.rules = rules;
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

/* The line that comes AHEAD lines after the next.  It must be held.  */
static struct line *
held_line (struct board_parser *parser, size_t ahead)
{
  return &parser->lines[(parser->first + ahead) % LINES_HELD];
}

/* The same, after reading it if need be, as rows that fit in ROOM; or
   null.  */
static const struct line *
look (struct board_parser *parser, size_t ahead, struct room room,
      struct fault *fault)
{
  struct line *line = held_line (parser, ahead);
  if (ahead < parser->held)
    return line;
  if (!rows_next (&parser->scanner, room, line, fault))
    return NULL;
  parser->held++;
  return line;
}

/* Be done with the next line.  */
static void
take (struct board_parser *parser)
{
  /* Starting over keeps the same few lines in the cache.  */
  parser->first = --parser->held > 0 ? parser->first + 1 : 0;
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
refuse_extra_row (const struct board_parser *parser, const struct line *line,
                  const struct size_line *size, struct fault *fault)
{
  fault_set (fault, line->place, _ ("this row is one too many"));
  return line->form.flags & FORM_PAIR && size->columns != 2
             ? doubts_explain_pair (line->place, fault)
             : note_size (parser, size, fault);
}

/* Fail unless LINE can be the next rows of the board.  */
static bool
check_rows (const struct board_parser *parser, const struct line *line,
            const struct size_line *size, struct fault *fault)
{
  const struct drawing *drawing = &parser->drawing;
  size_t width = line->width;
  if (line->symbols & SYMBOL_DIGIT && !parser->rules->digits)
    return fault_set (fault, line->place,
                      _ ("a size is one or two numbers, and digits are cells "
                         "only with --input=digits"));
  /* Until the board shows a safe cell, a shift gets a warning instead.  */
  bool is_shifted
      = drawing_is_shifted_by (drawing, line)
        && (drawing->symbols | line->symbols) & (SYMBOL_SAFE | SYMBOL_ZERO);
  if (line->form.uneven.line != 0 || is_shifted)
    return fault_set (
        fault, is_shifted ? line->place : line->form.uneven,
        _ ("the cells of a row must all be side by side, or all "
           "be spaced alike; spaces and empty fields are not cells"));
  if (width != drawing->columns)
    {
      fault_set (fault,
                 line_cell_place (line->place, line->form.step,
                                  width < drawing->columns ? width
                                                           : drawing->columns),
                 ngettext ("this row has %zu cell instead of %zu",
                           "this row has %zu cells instead of %zu", width),
                 width, drawing->columns);
      return size->numbers > 0
                 ? note_size (parser, size, fault)
                 : fault_note (
                     fault, drawing->place,
                     _ ("the first row of the board sets its width"));
    }
  if (size->numbers > 0 && drawing->rows == size->rows)
    return refuse_extra_row (parser, line, size, fault);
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

/* For a whole board of SIZE.  */
static struct room
room_for (const struct board_parser *parser, const struct size_line *size)
{
  return size->numbers > 0 ? (struct room){ size->rows, size->columns }
                           : (struct room){ parser->rules->largest_side, 0 };
}

/* Whether LINE goes on with a board of SIZE that has some rows.  */
static bool
continues_board (const struct board_parser *parser, const struct line *line,
                 const struct size_line *size)
{
  if (line->kind != LINE_ROWS || line->numbers == 0)
    return line->kind == LINE_ROWS && !(line->form.flags & FORM_OPENS_LIST);
  return parser->rules->digits
         && !(size->numbers > 0 && parser->drawing.rows == size->rows
              && size_of (line).numbers > 0);
}

/* Read the board whose first rows are the next line.  */
static bool
read_board (struct board_parser *parser, const struct size_line *size,
            struct testcase *testcase, struct fault *fault)
{
  struct drawing *drawing = &parser->drawing;
  const struct line *line = held_line (parser, 0);
  const bool has_size = size->numbers > 0;
  const size_t announced = parser->announced.rows;
  parser->count_may_be_size &= has_size;
  if (parser->announced.numbers > 0 && parser->boards >= announced
      && !parser->count_may_be_size)
    {
      fault_set (fault, line->place, _ ("this board is one too many"));
      return note_count (parser, fault);
    }
  if (!check_size (parser, size, fault))
    return false;

  drawing_start (drawing, line, has_size ? size->columns : line->width);
  do
    {
      if (!check_rows (parser, line, size, fault))
        return doubts_explain_row (&parser->doubts, drawing, has_size, line,
                                   fault);
      if (!drawing_add (drawing, line, parser->rules->digits, fault))
        return false;
      take (parser);
      line = look (parser, 0,
                   (struct room){ room_for (parser, size).rows - drawing->rows,
                                  drawing->columns },
                   fault);
      if (!line)
        return false;
    }
  while (continues_board (parser, line, size));

  if (has_size && drawing->rows < size->rows)
    {
      fault_set (fault, line->place,
                 ngettext ("the board ends after only %zu row",
                           "the board ends after only %zu rows",
                           drawing->rows),
                 drawing->rows);
      return note_size (parser, size, fault);
    }
  if (!drawing_finish (drawing, testcase, fault))
    return doubts_explain_board (drawing, fault);

  doubts_see_board (&parser->doubts, drawing,
                    has_size || parser->announced.numbers > 0);
  if (parser->boards == 0)
    parser->count_may_be_size = !has_size && drawing->rows == announced
                                && drawing->columns == announced;
  parser->last_size = *size;
  parser->boards++;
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

/* The numbers of SIZE would make a board of one row, and a blank line follows.
   They are its size if the next board is that wide, and the last one had a
   size too.  A lone "1" stays a board.

       9 9 / / 010000000 / ...  */
static enum role
role_above_blank (struct board_parser *parser, const struct size_line *size,
                  struct fault *fault)
{
  if ((size->numbers == 1 && size->rows == 1)
      || (parser->boards > 0 && parser->last_size.numbers == 0))
    return ROLE_FIRST_ROW;
  const struct line *below;
  while ((below = look (parser, 2, (struct room){ 0 }, fault))
         && below->kind == LINE_BLANK && below->width == 0)
    parser->held--;
  return !below ? ROLE_FAULT
         : below->kind == LINE_ROWS && below->width == size->columns
             ? ROLE_SIZE
             : ROLE_FIRST_ROW;
}

/* Where digits are cells, numbers are a size only if they could not be the
   first row: they are not single cells, or would count mines that are not
   there, or the next row has another number of cells or is written another
   way.

       10 10     3 2 / 0 1     1 1 / 0     1 2 / 1*     not  1 1 / 0 1  */
static enum role
role_of_digits (struct board_parser *parser, const struct size_line *size,
                struct fault *fault)
{
  const struct line *line = held_line (parser, 0);
  const struct line *next = look (parser, 1, (struct room){ 0 }, fault);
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
  /* Either way it is an error, but "0100 / 000" is no board of side 100.  */
  if (is_row && !spaced && next->width != line->width
      && size->columns > 2 * next->width && size->columns >= 10
      && (line->symbols & (SYMBOL_VALUE | SYMBOL_MINE)) <= 1)
    return ROLE_FIRST_ROW;
  if (line->form.uneven.line != 0 || counts_no_mine || (is_row && differs))
    return ROLE_SIZE;
  return next->kind == LINE_BLANK ? role_above_blank (parser, size, fault)
                                  : ROLE_FIRST_ROW;
}

/* The role of the next line.  If HAS_SIZE, a size is waiting for its
   board.  */
static enum role
find_role (struct board_parser *parser, bool has_size, struct fault *fault)
{
  const bool digits = parser->rules->digits;
  const struct line *line = held_line (parser, 0);
  if (line->kind != LINE_ROWS)
    return line->kind == LINE_END ? ROLE_END : ROLE_SEPARATOR;
  struct size_line size = size_of (line);
  if (size.numbers == 0 || (digits && has_size))
    return ROLE_FIRST_ROW;

  /* Among digits, "0 0" is a row, unless the boards have sizes.  */
  if (size.rows == 0 && size.columns == 0
      && (!digits || (size.numbers == 2 && parser->last_size.numbers > 0)))
    return ROLE_END;
  if (!digits)
    return ROLE_SIZE;
  return size.rows > 0 && size.columns > 0
             ? role_of_digits (parser, &size, fault)
             : ROLE_FIRST_ROW;
}

/* LINE ends the boards of a file.  */
static enum parsed
end_file (struct board_parser *parser, const struct line *line,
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
  enum parsed parsed = line->kind == LINE_END ? PARSED_END
                       : line->numbers == 1 && parser->boards > 0
                           ? PARSED_LONE_ZERO
                           : PARSED_ZEROS;
  parser->announced.numbers = parser->last_size.numbers = 0;
  parser->boards = 0;
  return parsed;
}

/* LINE, which is no row, stands below SIZE.  Take it as the count of boards if
   it can be that.  Otherwise it waits for a board, past blank lines and
   labels.  */
static bool
settle_size (struct board_parser *parser, struct size_line *size,
             const struct line *line, struct fault *fault)
{
  if (may_be_count (parser, size))
    {
      parser->announced = *size;
      parser->boards = size->numbers = 0;
      parser->count_may_be_size = false;
    }
  if (size->numbers == 0
      || (line->kind != LINE_ROWS && line->kind != LINE_END))
    return true;
  if (check_size (parser, size, fault))
    fault_set (fault, size->place, _ ("no board follows these numbers"));
  return size->numbers == 2 && parser->boards > 0
         && doubts_explain_pair (size->place, fault);
}

enum parsed
board_parser_next (struct board_parser *parser, struct testcase *testcase,
                   struct place *place, struct fault *fault)
{
  struct size_line size = { .numbers = 0 };
  /* The line that has ended a board is still held.  */
  for (bool ends_board = parser->held > 0;; ends_board = false)
    {
      const struct line *line
          = look (parser, 0, room_for (parser, &size), fault);
      enum role role
          = line ? find_role (parser, size.numbers > 0, fault) : ROLE_FAULT;
      if (role == ROLE_FAULT)
        return PARSED_FAULT;
      *place = line->place;
      if (role == ROLE_FIRST_ROW)
        return (ends_board && parser->rules->digits && line->numbers > 0
                    ? refuse_extra_row (parser, line, &parser->last_size,
                                        fault)
                    : read_board (parser, &size, testcase, fault))
                   ? PARSED_CASE
                   : PARSED_FAULT;

      take (parser);
      if (line->kind != LINE_ROWS)
        doubts_see_separator (&parser->doubts, line);
      if (!settle_size (parser, &size, line, fault))
        return PARSED_FAULT;
      if (role == ROLE_END)
        return end_file (parser, line, fault);
      if (role == ROLE_SIZE)
        size = size_of (line);
    }
}
