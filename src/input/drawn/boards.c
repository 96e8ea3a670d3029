#include <config.h>

#include "input/drawn/boards.h"

#include "support/i18n.h"

static const struct size_line no_size;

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

void
board_parser_see_line_below (struct board_parser *parser)
{
  const struct line *line = held_line (parser, 0);
  /* A label with a list of rows is doubtful whatever stands above it.  */
  if (parser->held > 0 && parser->waiting == WAITING_NOTHING
      && line->kind != LINE_ROWS
      && !(line->kind == LINE_LABEL && line->label.has_list))
    doubts_see_separator (&parser->doubts, line);
}

/* As held_line, after reading the line if need be, as rows that fit in ROOM;
   or null.  */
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
static inline struct size_line
size_of (const struct line *line)
{
  size_t count = line->kind == LINE_ROWS ? line->numbers : 0;
  if (count - 1 >= 2
      || (line->values[0] | line->values[count - 1]) > UINT32_MAX)
    return no_size;
  return (struct size_line){ line->place, count, (size_t)line->values[0],
                             (size_t)line->values[count - 1], false };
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

static inline bool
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

/* Read into the drawing the board whose first rows are the next line.  If the
   rows are too few or too many for a SIZE that may be a board, withdraw that
   size, and read on without one.  */
static ALWAYS_INLINE bool
read_rows (struct board_parser *parser, struct size_line *size,
           struct fault *fault)
{
  struct drawing *drawing = &parser->drawing;
  const struct line *line = held_line (parser, 0);
  const bool has_size = size->numbers > 0;
  parser->count_may_be_size &= has_size;
  if (parser->announced.numbers > 0 && parser->boards >= parser->announced.rows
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
      /* A row too many for the size.  */
      if (size->may_be_board && drawing->rows == size->rows
          && line->kind == LINE_ROWS && line->width == drawing->columns
          && !(line->form.flags & FORM_OPENS_LIST))
        size->numbers = 0;
    }
  while (continues_board (parser, line, size));

  /* Too few rows for the size.  */
  if (size->may_be_board && drawing->rows < size->rows)
    size->numbers = 0;
  if (size->numbers == 0 || drawing->rows == size->rows)
    return true;
  fault_set (fault, line->place,
             ngettext ("the board ends after only %zu row",
                       "the board ends after only %zu rows", drawing->rows),
             drawing->rows);
  return note_size (parser, size, fault);
}

/* DRAWING, which had SIZE, has become a case.  */
static inline void
count_board (struct board_parser *parser, const struct drawing *drawing,
             const struct size_line *size)
{
  const size_t announced = parser->announced.rows;
  doubts_see_board (&parser->doubts, drawing,
                    size->numbers > 0 || parser->announced.numbers > 0);
  if (parser->boards == 0)
    parser->count_may_be_size = size->numbers == 0
                                && drawing->rows == announced
                                && drawing->columns == announced;
  parser->last_size = *size;
  parser->boards++;
}

/* Make TESTCASE of the drawing, which had SIZE, and set *PLACE to its
   start.  */
static bool
finish_board (struct board_parser *parser, const struct size_line *size,
              struct testcase *testcase, struct place *place,
              struct fault *fault)
{
  *place = parser->drawing.place;
  if (!drawing_finish (&parser->drawing, testcase, fault))
    return doubts_explain_board (&parser->drawing, fault);
  count_board (parser, &parser->drawing, size);
  return true;
}

/* Give the board of SIZE, or the fault, that is waiting.  */
static bool
give_waiting (struct board_parser *parser, const struct size_line *size,
              struct testcase *testcase, struct place *place,
              struct fault *fault)
{
  const bool is_board = parser->waiting == WAITING_BOARD;
  parser->waiting = WAITING_NOTHING;
  if (!is_board)
    *fault = parser->fault;
  return is_board && finish_board (parser, size, testcase, place, fault);
}

/* The next line is only digits, and no row follows it.  They are the size of
   the next board if they match it:

       2 9 / Board: / 000000001 / 000000000

   Otherwise they are a board of one row; or if the line ENDS_BOARD, a row too
   many.  But "1 1" above one cell is as likely a board.  It is a size only if
   the last board had one, or at the start and with no label below it.

   There are three steps, since the line is gone once the next board is read.
   First make TESTCASE of the line, or else FAULT.  Then read the next board
   with the line as its size; if that holds, give that board instead.  If not,
   give the result of the first step, and leave the next board waiting.  */
NO_INLINE static bool
read_size_or_board (struct board_parser *parser, bool ends_board,
                    struct testcase *testcase, struct place *place,
                    struct fault *fault)
{
  const struct line *line = held_line (parser, 0);
  struct size_line size = size_of (line);
  drawing_start (&parser->drawing, line, line->width);
  if (!drawing_add (&parser->drawing, line, true, fault))
    return false;
  /* Its rows are overwritten by the next board, but its shape stays.  */
  const struct drawing numbers = parser->drawing;
  if (ends_board)
    refuse_extra_row (parser, line, &parser->last_size, fault);
  else if (drawing_finish (&numbers, testcase, fault))
    size.may_be_board = true;
  else
    doubts_explain_board (&numbers, fault);
  take (parser);

  bool is_at_start = parser->boards == 0;
  while ((line = look (parser, 0, room_for (parser, &size), &parser->fault))
         && (line->kind == LINE_BLANK || line->kind == LINE_LABEL))
    {
      is_at_start &= line->kind == LINE_BLANK;
      doubts_see_separator (&parser->doubts, line);
      take (parser);
    }

  if (!line)
    parser->waiting = WAITING_FAULT;
  else if (line->kind == LINE_ROWS && line->width == size.columns
           && (size.rows * size.columns > 1 || is_at_start
               || parser->last_size.numbers > 0))
    {
      parser->waiting = read_rows (parser, &size, &parser->fault)
                            ? WAITING_BOARD
                            : WAITING_FAULT;
      if (size.numbers > 0)
        return give_waiting (parser, &size, testcase, place, fault);
    }
  if (size.may_be_board)
    count_board (parser, &numbers, &no_size);
  return size.may_be_board;
}

/* What a line is for, where no board is being read.  */
enum role
{
  ROLE_FIRST_ROW,
  ROLE_SIZE,
  ROLE_SIZE_OR_BOARD,
  ROLE_SEPARATOR,
  ROLE_END,
  ROLE_FAULT
};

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
  bool is_binary = (line->symbols & (SYMBOL_VALUE | SYMBOL_MINE)) <= 1;
  /* Either way it is an error, but "0100 / 000" is no board of side 100.  */
  if (is_row && !spaced && next->width != line->width
      && size->columns > 2 * next->width && size->columns >= 10 && is_binary)
    return ROLE_FIRST_ROW;
  if (line->form.uneven.line != 0 || counts_no_mine || (is_row && differs))
    return ROLE_SIZE;
  /* "1" and "0010" are matrices, and no size.  */
  return is_row || size->rows > LARGEST_SIDE
                 || (is_binary
                     && (line->width == 1
                         || line_starts_with (line, SYMBOL_ZERO)))
             ? ROLE_FIRST_ROW
             : ROLE_SIZE_OR_BOARD;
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

static enum parsed
case_if (bool is_read)
{
  return is_read ? PARSED_CASE : PARSED_FAULT;
}

enum parsed
board_parser_next (struct board_parser *parser, struct testcase *testcase,
                   struct place *place, struct fault *fault)
{
  struct size_line size = no_size;
  if (parser->waiting != WAITING_NOTHING)
    return case_if (give_waiting (parser, &size, testcase, place, fault));
  /* The line that has ended a board is still held.  Mostly it is empty, and
     then says nothing more.  */
  const struct line *ending = held_line (parser, 0);
  if (parser->held > 0 && ending->kind == LINE_BLANK && ending->width == 0)
    take (parser);
  for (bool ends_board = parser->held > 0 && parser->last_size.numbers > 0;;
       ends_board = false)
    {
      const struct line *line
          = look (parser, 0, room_for (parser, &size), fault);
      enum role role
          = line ? find_role (parser, size.numbers > 0, fault) : ROLE_FAULT;
      if (role == ROLE_FAULT)
        return PARSED_FAULT;
      *place = line->place;
      if (role == ROLE_SIZE_OR_BOARD)
        return case_if (
            read_size_or_board (parser, ends_board, testcase, place, fault));
      if (role == ROLE_FIRST_ROW && ends_board && parser->rules->digits
          && line->numbers > 0)
        return case_if (
            refuse_extra_row (parser, line, &parser->last_size, fault));
      if (role == ROLE_FIRST_ROW)
        return case_if (
            read_rows (parser, &size, fault)
            && finish_board (parser, &size, testcase, place, fault));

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
