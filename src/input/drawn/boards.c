#include <config.h>

#include "input/drawn/boards.h"

#include "support/i18n.h"

static const struct size_line no_size;

void
board_parser_start (struct board_parser *parser, struct text *text,
                    const struct parse_rules *rules)
{
  parser->rules = parser->doubts.rules = rules;
  rows_start (&parser->scanner, text, rules);
}

void
board_parser_finish (struct board_parser *parser)
{
  drawing_free (&parser->drawing);
}

bool
board_parser_has_begun (const struct board_parser *parser)
{
  return parser->drawing.rows > 0;
}

struct place
board_parser_find_rest (struct board_parser *parser)
{
  return rows_find_rest (&parser->scanner);
}

/* The line that comes AHEAD lines after the next.  It must be held.  */
static struct line_run *
held_line (struct board_parser *parser, size_t ahead)
{
  return &parser->lines[(parser->first + ahead) % LINES_HELD];
}

/* As held_line, after reading the line if need be, as rows that fit in ROOM;
   or null.  */
static const struct line_run *
look (struct board_parser *parser, size_t ahead, struct room room,
      struct fault *fault)
{
  struct line_run *line = held_line (parser, ahead);
  if (ahead < parser->held)
    return line;
  if (!rows_next (&parser->scanner, &room, line, fault))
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
size_of (const struct line_run *line)
{
  size_t count = line->kind == LINE_ROWS ? line->numbers : 0;
  if (count - 1 >= 2
      || (line->values[0] | line->values[count - 1]) > UINT32_MAX)
    return no_size;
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
                  const struct line_run *line, const struct size_line *size,
                  struct fault *fault)
{
  fault_set (fault, line->place, _ ("this row is one too many"));
  return line->form.flags & FORM_PAIR && size->columns != 2
             ? doubts_explain_pair (line->place, fault)
             : note_size (parser, size, fault);
}

/* Fail unless LINE can be the next rows of the board.  */
static bool
check_rows (const struct board_parser *parser, const struct line_run *line,
            const struct size_line *size, struct fault *fault)
{
  const struct drawing *drawing = &parser->drawing;
  size_t width = line->width;
  if (line->symbols & SYMBOL_DIGIT && !parser->rules->digits)
    return fault_set (fault, line->place,
                      _ ("a size is one or two numbers, and digits are cells "
                         "only with --input=digits"));
  if (line->form.flags & FORM_QUOTED_BLANK
      && !(line->form.flags & FORM_BOUNDED))
    return parser->rules->digits
               ? fault_set (fault, line->place,
                            _ ("with --input=digits, a space or an empty "
                               "string is no cell; write it as '.'"))
               : drawing_refuse_blanks (line, fault);
  const bool is_shifted = drawing_is_shifted_by (drawing, line);
  if (line->form.uneven.line != 0 || is_shifted)
    return fault_set (
        fault, is_shifted ? line->place : line->form.uneven,
        _ ("the cells of a row must all be side by side, or all be spaced "
           "alike; a space is no cell, nor is an empty field beside a safe "
           "sign"));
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
  const bool takes_blanks = !parser->rules->digits;
  if (size->numbers > 0)
    return (struct room){ size->rows, size->columns, takes_blanks };
  return (struct room){ parser->rules->largest_side, 0, takes_blanks };
}

/* Whether the one or two numbers of LINE are a row of digits, wherever it
   stands: "0010" is one, and so is a number that is too large for a side.  */
static bool
is_no_size (const struct line_run *line)
{
  return line->first_symbol & SYMBOL_ZERO || line->values[0] > LARGEST_SIDE;
}

/* Whether LINE is "0 0".  */
static bool
is_zeros (const struct line_run *line)
{
  return line->numbers == 2 && (line->values[0] | line->values[1]) == 0;
}

/* Whether LINE goes on with a board of SIZE that has some rows.  */
static bool
continues_board (const struct board_parser *parser,
                 const struct line_run *line, const struct size_line *size)
{
  if (line->kind != LINE_ROWS || line->numbers == 0)
    return line->kind == LINE_ROWS && !(line->form.flags & FORM_OPENS_LIST);
  const bool is_complete
      = size->numbers > 0 && parser->drawing.rows == size->rows;
  return parser->rules->digits
         && (!is_complete || size_of (line).numbers == 0
             || (is_no_size (line) && !is_zeros (line)));
}

/* Add LINE to the drawing, which has SIZE, and return the next; or null.  */
static ALWAYS_INLINE const struct line_run *
add_rows (struct board_parser *parser, const struct line_run *line,
          const struct size_line *size, struct fault *fault)
{
  struct drawing *drawing = &parser->drawing;
  if (!check_rows (parser, line, size, fault))
    {
      doubts_explain_row (&parser->doubts, drawing, size->numbers > 0, line,
                          fault);
      return NULL;
    }
  if (!drawing_add (drawing, line, parser->rules->digits, fault))
    return NULL;
  take (parser);
  return look (parser, 0,
               (struct room){ room_for (parser, size).rows - drawing->rows,
                              drawing->columns, drawing_has_blanks (drawing) },
               fault);
}

/* Whether the drawing is only lines of separators so far.  */
static bool
is_only_separators (const struct drawing *drawing)
{
  return drawing->symbols == 0 && drawing->forms & FORM_FIELDS;
}

/* Whether the drawing, which is only separators and has SIZE, is a board
   without mines.  The next LINE is no row of it.  A spreadsheet with a safe
   sign has such lines between its boards.  With a slash for each line end:

       a board:  ,, / ,,        a gap:  .,* / .,. / , / , / *,.  */
static bool
is_empty_board (const struct board_parser *parser,
                const struct size_line *size, const struct line_run *line)
{
  const struct drawing *drawing = &parser->drawing;
  const struct last_board *last = &parser->doubts.last;
  if (line->kind == LINE_ROWS && line->numbers == 0)
    return false;
  if (size->numbers > 0)
    return drawing->rows == size->rows && drawing->columns == size->columns;
  return drawing->rows > 1
         && (last->columns > 0 ? last->forms & FORM_FIELDS
                               : line->kind == LINE_END);
}

/* Read into the drawing the first rows of a board of SIZE, for as long as
   their blanks can be cells.  The size is checked only after that, since they
   may yet turn out to be margins.  Leave no rows if they were only a gap.  */
NO_INLINE static bool
read_rows_with_blanks (struct board_parser *parser,
                       const struct size_line *size, struct fault *fault)
{
  struct drawing *drawing = &parser->drawing;
  const struct line_run *line = held_line (parser, 0);
  drawing_start (drawing, line, line->width);
  do
    {
      line = add_rows (parser, line, &no_size, fault);
      if (!line)
        return false;
    }
  while (continues_board (parser, line, size)
         && line->form.flags & FORM_BOUNDED
         && !(is_only_separators (drawing)
              && (line->width != drawing->columns
                  || drawing->rows == parser->rules->largest_side)));

  if (is_only_separators (drawing) && !is_empty_board (parser, size, line))
    {
      drawing->rows = 0;
      return doubts_check_empty_rows (&parser->doubts, drawing->place, fault);
    }
  if (continues_board (parser, line, size)
      && !drawing_drop_blanks (drawing, line, fault))
    return false;
  if (size->numbers == 0 || drawing->rows == 0
      || (drawing->columns == size->columns && drawing->rows <= size->rows))
    return true;
  fault_set (fault, drawing->place, _ ("the size of this board is %zux%zu"),
             drawing->rows, drawing->columns);
  return note_size (parser, size, fault);
}

/* Read the board of SIZE that starts with the next line, which is rows, into
   the drawing.  Leave that without rows if they were only a gap.  */
static ALWAYS_INLINE bool
read_rows (struct board_parser *parser, const struct size_line *size,
           struct fault *fault)
{
  struct drawing *drawing = &parser->drawing;
  const struct line_run *line = held_line (parser, 0);
  if (!(line->form.flags & FORM_BOUNDED))
    {
      drawing_start (drawing, line,
                     size->numbers > 0 ? size->columns : line->width);
      line = add_rows (parser, line, size, fault);
    }
  else if (!read_rows_with_blanks (parser, size, fault))
    return false;
  else if (drawing->rows == 0)
    return true;
  else
    line = held_line (parser, 0);
  while (line && continues_board (parser, line, size))
    line = add_rows (parser, line, size, fault);

  if (!line || size->numbers == 0 || drawing->rows == size->rows)
    return line != NULL;
  fault_set (fault, line->place,
             ngettext ("the board ends after only %zu row",
                       "the board ends after only %zu rows", drawing->rows),
             drawing->rows);
  return note_size (parser, size, fault);
}

/* Count the drawing, which had SIZE.  Fail if fewer boards were announced.  */
static inline bool
count_board (struct board_parser *parser, const struct size_line *size,
             struct fault *fault)
{
  const struct drawing *drawing = &parser->drawing;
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
  const struct line_run *below = held_line (parser, 0);
  if (!count_board (parser, size, fault))
    return false;
  if (!drawing_finish (&parser->drawing, testcase, fault))
    return doubts_explain_board (&parser->drawing, fault);
  if (!doubts_check_board (&parser->doubts, &parser->drawing,
                           size->numbers > 0 || parser->announced.numbers > 0,
                           fault))
    return false;
  /* Mostly that line is empty, and says nothing.  */
  if (below->kind == LINE_BLANK && (below->width | below->form.flags) == 0)
    take (parser);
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
  const struct line_run *line = held_line (parser, 0);
  const struct line_run *next = look (parser, 1, (struct room){ 0 }, fault);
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
  return is_row || is_no_size (line) ? ROLE_FIRST_ROW : ROLE_SIZE;
}

/* The role of the next line.  If HAS_SIZE, a size is waiting for its
   board.  */
static enum role
find_role (struct board_parser *parser, bool has_size, struct fault *fault)
{
  const bool digits = parser->rules->digits;
  const struct line_run *line = held_line (parser, 0);
  if (line->kind != LINE_ROWS)
    return line->kind == LINE_END ? ROLE_END : ROLE_SEPARATOR;
  struct size_line size = size_of (line);
  if (size.numbers == 0 || (digits && has_size))
    return ROLE_FIRST_ROW;

  if (!digits)
    return size.rows == 0 && size.columns == 0 ? ROLE_END : ROLE_SIZE;
  /* Among digits, "0 0" is a row, unless the boards have sizes.  */
  if (is_zeros (line) && parser->last_size.numbers > 0)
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
  if (may_be_count (parser, size))
    {
      parser->announced = *size;
      parser->boards = size->numbers = 0;
      parser->count_may_be_size = false;
    }
  if (size->numbers == 0
      || (line->kind != LINE_ROWS && line->kind != LINE_END))
    return true;
  if (parser->rules->digits || check_size (parser, size, fault))
    fault_set (fault, size->place, _ ("no board follows these numbers"));
  if (size->numbers == 2 && parser->boards > 0)
    return doubts_explain_pair (size->place, fault);
  return parser->rules->digits
         && doubts_explain_size (&parser->doubts, size->place, fault);
}

enum parsed
board_parser_next (struct board_parser *parser, struct testcase *testcase,
                   struct place *place, struct fault *fault)
{
  struct size_line size = no_size;
  /* Numbers right below a board with a size are the next size, or an
     error.  */
  for (bool is_below_board = parser->held > 0 && parser->last_size.numbers > 0;
       ; is_below_board = false)
    {
      const struct line_run *line
          = look (parser, 0, room_for (parser, &size), fault);
      const enum role role
          = line ? find_role (parser, size.numbers > 0, fault) : ROLE_FAULT;
      if (role == ROLE_FAULT)
        return PARSED_FAULT;
      *place = line->place;
      if (role == ROLE_FIRST_ROW && is_below_board && parser->rules->digits
          && line->numbers > 0)
        {
          refuse_extra_row (parser, line, &parser->last_size, fault);
          fault->doubts_answers = fault->note.place.line < line->place.line;
          return PARSED_FAULT;
        }
      if (role == ROLE_FIRST_ROW)
        {
          if (!check_size (parser, &size, fault)
              || !read_rows (parser, &size, fault))
            return PARSED_FAULT;
          if (parser->drawing.rows == 0)
            continue;
          *place = parser->drawing.place;
          return finish_board (parser, &size, testcase, fault) ? PARSED_CASE
                                                               : PARSED_FAULT;
        }

      take (parser);
      if ((line->kind != LINE_ROWS
           && !doubts_check_gap (&parser->doubts, line, fault))
          || !settle_size (parser, &size, line, fault))
        return PARSED_FAULT;
      if (role == ROLE_END)
        return end_file (parser, line, fault);
      if (role == ROLE_SIZE)
        size = size_of (line);
    }
}
