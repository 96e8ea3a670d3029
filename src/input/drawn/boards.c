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
  drawing_free (&parser->with_blanks);
}

bool
board_parser_has_begun (const struct board_parser *parser)
{
  return parser->drawing.rows > 0 || parser->with_blanks.rows > 0;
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
  const struct margin margin = line->form.margin;
  return (struct size_line){ line->place, count, (size_t)line->values[0],
                             (size_t)line->values[count - 1],
                             margin.commas + margin.tabs > 0 };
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

/* Fail at PLACE, where a row has WIDTH cells, but DRAWING, which has SIZE, has
   another number of columns.  */
COLD static bool
refuse_other_width (const struct board_parser *parser,
                    const struct drawing *drawing, struct place place,
                    size_t width, const struct size_line *size,
                    struct fault *fault)
{
  fault_set (fault, place,
             ngettext ("this row has %zu cell instead of %zu",
                       "this row has %zu cells instead of %zu", width),
             width, drawing->columns);
  return size->numbers > 0
             ? note_size (parser, size, fault)
             : fault_note (fault, drawing->place,
                           _ ("the first row of the board sets its width"));
}

COLD static bool
refuse_blanks_beside_signs (const struct line_run *line, struct fault *fault)
{
  return fault_set (
      fault, line->place,
      _ ("an empty field or a quoted space is a cell only if all rows of the "
         "board are written so, with no other sign for a safe cell"));
}

/* Fail unless LINE can be the next rows of DRAWING, which has SIZE.  */
static bool
check_rows (const struct board_parser *parser, const struct drawing *drawing,
            const struct line_run *line, const struct size_line *size,
            struct fault *fault)
{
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
               : refuse_blanks_beside_signs (line, fault);
  const bool is_shifted = drawing_is_shifted_by (drawing, line);
  if (line->form.uneven.line != 0 || is_shifted)
    return fault_set (
        fault, is_shifted ? line->place : line->form.uneven,
        _ ("the cells of a row must all be side by side, or all be spaced "
           "alike; a space is no cell, nor is an empty field beside a safe "
           "sign"));
  if (width != drawing->columns)
    return refuse_other_width (
        parser, drawing,
        line_cell_place (line->place, line->form.step,
                         width < drawing->columns ? width : drawing->columns),
        width, size, fault);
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
  return (struct room){ .rows = size->numbers > 0
                                    ? size->rows
                                    : parser->rules->largest_side,
                        .columns = size->numbers > 0 ? size->columns : 0,
                        .takes_blanks = !parser->rules->digits,
                        .takes_title = true };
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

/* Add LINE to DRAWING, which has SIZE.  */
static ALWAYS_INLINE bool
add_rows (const struct board_parser *parser, struct drawing *drawing,
          const struct line_run *line, const struct size_line *size,
          struct fault *fault)
{
  if (drawing->rows == 0)
    drawing_start (drawing, line,
                   size->numbers > 0 ? size->columns : line->width);
  if (!check_rows (parser, drawing, line, size, fault))
    return doubts_explain_row (&parser->doubts, drawing, size->numbers > 0,
                               line, fault);
  return drawing_add (drawing, line, parser->rules->digits, fault);
}

/* Whether LINE has fields, and no safe sign in them.  */
static bool
has_fields (const struct line_run *line)
{
  return line_is_empty_fields (line)
         || (line->with_blanks && line->with_blanks->form.flags & FORM_FIELDS);
}

/* Whether LINE is one mine or touch: a row of a sheet, if that has lost the
   separators after it.  */
static bool
is_lone_field (const struct line_run *line)
{
  return line->kind == LINE_ROWS && line->width == 1
         && !(line->symbols & (SYMBOL_SAFE | SYMBOL_DIGIT))
         && !(line->form.flags & (FORM_BRACKETED | FORM_QUOTED_BLANK));
}

/* Whether LINE can be the first row of a sheet of SIZE.  Only a size at its
   top left corner shows where a sheet starts.  */
static inline bool
starts_sheet (const struct board_parser *parser, const struct line_run *line,
              const struct size_line *size)
{
  return size->numbers > 0 && !size->has_margin && !parser->rules->digits
         && line->place.line == size->place.line + 1
         && (has_fields (line) || (size->columns > 1 && is_lone_field (line)));
}

/* Whether LINE goes on with the sheet, which has SIZE.  */
static bool
continues_sheet (const struct drawing *sheet, const struct line_run *line,
                 const struct size_line *size)
{
  return has_fields (line) || is_lone_field (line)
         || (line->kind == LINE_BLANK && sheet->rows < size->rows);
}

/* Add LINE to the sheet, filled up or trimmed to SIZE.  */
static bool
add_sheet_row (struct board_parser *parser, const struct line_run *line,
               const struct size_line *size, struct fault *fault)
{
  struct drawing *sheet = &parser->with_blanks;
  if (line->kind == LINE_BLANK)
    return sheet->rows == size->rows
           || drawing_add_fields (sheet, NULL, fault);
  const struct line_run *row = line->with_blanks ? line->with_blanks : line;
  if (sheet->rows == size->rows)
    return refuse_extra_row (parser, row, size, fault);
  if (row->width > size->columns)
    return refuse_other_width (parser, sheet, row->place, row->width, size,
                               fault);
  return drawing_add_fields (sheet, row, fault);
}

/* Add the second reading of LINE to a board of SIZE that is no sheet.  */
static bool
add_row_with_blanks (struct board_parser *parser, const struct line_run *line,
                     const struct size_line *size, struct fault *fault)
{
  const struct line_run *row = line->with_blanks;
  if (row->form.flags & FORM_EMPTY_FIELDS)
    return fault_set (
        fault, row->place,
        _ ("a board with empty fields needs its size, as a spreadsheet leaves "
           "out empty edges; start the line right above it with ROWS and "
           "COLUMNS, or write '.' in every safe cell"));
  return add_rows (parser, &parser->with_blanks, row, size, fault);
}

/* Add LINE, which has no safe sign, to a board of SIZE that may yet show one.
   Return whether it fits.  An empty row does only above that board.  */
static bool
try_row_with_signs (struct board_parser *parser, const struct line_run *line,
                    const struct size_line *size)
{
  struct fault ignored;
  if (line->kind == LINE_BLANK)
    return parser->drawing.rows == 0;
  /* Most rows fail this, which saves wording a message for them.  */
  if (line->form.flags & FORM_QUOTED_BLANK
      || (size->numbers > 0 && line->width != size->columns))
    return false;
  return add_rows (parser, &parser->drawing, line, size, &ignored);
}

/* Whether the sheet, which has SIZE and is followed by LINE, is only a gap:
   it is empty, and is too short for a board, or stands above a list of rows or
   below what may be a count of boards.  */
static bool
is_only_gap (const struct board_parser *parser, const struct size_line *size,
             const struct line_run *line)
{
  const struct drawing *sheet = &parser->with_blanks;
  return sheet->symbols == 0 && line->kind != LINE_END
         && (sheet->rows < size->rows
             || (line->kind == LINE_ROWS && line->numbers == 0)
             || may_be_count (parser, size));
}

/* Read the first rows of a board of SIZE, for as long as they have no safe
   sign.  Only the rest of the board tells what their blanks are.  With a slash
   for each line end:

       cells:  2,3 / ,*,* / *,,        margins:  2,2 / ,*,* / ,.,*

   So they are read in both ways, into two drawings.  If the board ends there,
   the one with blanks becomes the parser's drawing.  That is left without rows
   if they were only a gap.  */
NO_INLINE static bool
read_rows_with_blanks (struct board_parser *parser,
                       const struct size_line *size, struct fault *fault)
{
  const struct line_run *line = held_line (parser, 0);
  const bool is_sheet = starts_sheet (parser, line, size);
  struct drawing *blanks = &parser->with_blanks;
  drawing_start (blanks, line, size->columns);
  blanks->place.column = 1;
  bool saw_fields = false;
  bool signs_fit = true;
  /* If not, FAULT says why.  */
  bool blanks_fit = true;
  do
    {
      saw_fields |= has_fields (line);
      signs_fit = signs_fit && try_row_with_signs (parser, line, size);
      if (blanks_fit)
        blanks_fit = is_sheet
                         ? add_sheet_row (parser, line, size, fault)
                         : add_row_with_blanks (parser, line, size, fault);
      if (!signs_fit && !blanks_fit)
        return false;
      take (parser);
      /* A fast scan gives no second reading, so it gets no room.  */
      const bool takes_title
          = line->kind == LINE_BLANK || blanks->rows == size->rows;
      line = look (
          parser, 0,
          (struct room){ .takes_blanks = true, .takes_title = takes_title },
          fault);
      if (!line)
        return false;
    }
  while (is_sheet ? continues_sheet (blanks, line, size)
                  : line->with_blanks && continues_board (parser, line, size));

  if (continues_board (parser, line, size))
    return signs_fit || refuse_blanks_beside_signs (line, fault);
  if (!blanks_fit)
    return false;
  if (is_sheet && !saw_fields)
    return refuse_other_width (parser, blanks, blanks->place, 1, size, fault);
  if (is_sheet && is_only_gap (parser, size, line))
    return true;
  while (is_sheet && line->kind == LINE_END && blanks->rows < size->rows)
    if (!drawing_add_fields (blanks, NULL, fault))
      return false;

  const struct drawing signs = parser->drawing;
  parser->drawing = *blanks;
  *blanks = signs;
  return true;
}

/* Read the board of SIZE that starts with the next line into the drawing.
   Leave that without rows if there was only a gap.  */
static ALWAYS_INLINE bool
read_rows (struct board_parser *parser, const struct size_line *size,
           struct fault *fault)
{
  struct drawing *drawing = &parser->drawing;
  const struct line_run *line = held_line (parser, 0);
  drawing->rows = 0;
  if (line->with_blanks || starts_sheet (parser, line, size))
    {
      if (!read_rows_with_blanks (parser, size, fault))
        return false;
      if (drawing->rows == 0)
        return true;
      line = held_line (parser, 0);
    }
  while (drawing->rows == 0 || continues_board (parser, line, size))
    {
      if (!add_rows (parser, drawing, line, size, fault))
        return false;
      take (parser);
      const size_t rows_left = room_for (parser, size).rows - drawing->rows;
      line = look (parser, 0,
                   (struct room){ .rows = rows_left,
                                  .columns = drawing->columns,
                                  .takes_title = drawing->rows == size->rows },
                   fault);
      if (!line)
        return false;
    }

  if (size->numbers == 0 || drawing->rows == size->rows)
    return true;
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
                           size->numbers > 0, parser->announced.numbers > 0,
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

/* The role of the next line.  WAITING is the size above it, if any.  */
static enum role
find_role (struct board_parser *parser, const struct size_line *waiting,
           struct fault *fault)
{
  const bool digits = parser->rules->digits;
  const struct line_run *line = held_line (parser, 0);
  if (line->kind == LINE_END)
    return ROLE_END;
  if (line->kind != LINE_ROWS)
    return starts_sheet (parser, line, waiting) ? ROLE_FIRST_ROW
                                                : ROLE_SEPARATOR;
  struct size_line size = size_of (line);
  if (size.numbers == 0 || (digits && waiting->numbers > 0))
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
      *size = no_size;
      parser->boards = 0;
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

static ALWAYS_INLINE enum parsed
read_next (struct board_parser *parser, struct testcase *testcase,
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
          = line ? find_role (parser, &size, fault) : ROLE_FAULT;
      if (role == ROLE_FAULT)
        return PARSED_FAULT;
      *place = line->place;
      if (line->kind == LINE_ROWS)
        doubts_see_first_line (&parser->doubts, line);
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

enum parsed
board_parser_next (struct board_parser *parser, struct testcase *testcase,
                   struct place *place, struct fault *fault)
{
  const enum parsed parsed = read_next (parser, testcase, place, fault);
  if (parsed == PARSED_FAULT)
    doubts_explain_header (&parser->doubts, fault);
  return parsed;
}
