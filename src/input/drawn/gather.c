#include <config.h>

#include "input/drawn/gather.h"

#include "support/i18n.h"

/* Add the note to a fault about a board that disagrees with SIZE.  */
COLD static bool
note_size (const struct size_line *size, struct fault *fault)
{
  return fault_note (
      fault, size->place,
      size->may_be_count
          ? _ ("this line gives the size of the board, %zux%zu; if it counts "
               "the boards instead, put a blank line after it")
          : _ ("this line gives the size of the board, rows first: %zux%zu"),
      size->rows, size->columns);
}

bool
gather_refuse_extra_row (const struct line_run *line,
                         const struct size_line *size, struct fault *fault)
{
  fault_set (fault, line->place, _ ("this row is one too many"));
  return line->form.flags & FORM_PAIR && size->columns != 2
             ? doubts_explain_pair (line->place, fault)
             : note_size (size, fault);
}

/* Fail at PLACE, where a row has WIDTH cells, but DRAWING, which has SIZE, has
   another number of columns.  */
COLD static bool
refuse_other_width (const struct drawing *drawing, struct place place,
                    size_t width, const struct size_line *size,
                    struct fault *fault)
{
  fault_set (fault, place,
             ngettext ("this row has %zu cell instead of %zu",
                       "this row has %zu cells instead of %zu", width),
             width, drawing->columns);
  return size->numbers > 0
             ? note_size (size, fault)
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

COLD static bool
refuse_blank_line (uintmax_t line, struct fault *fault)
{
  return fault_set (fault, (struct place){ line, 1 },
                    _ ("a blank line is no row of a sheet; remove it, or "
                       "write a separator on it if it is an empty row"));
}

/* Fail unless LINE can be the next rows of DRAWING, which has SIZE.  */
static ALWAYS_INLINE bool
check_rows (const struct gatherer *gatherer, const struct drawing *drawing,
            const struct line_run *line, const struct size_line *size,
            struct fault *fault)
{
  size_t width = line->width;
  if (line->symbols & SYMBOL_DIGIT && !gatherer->rules->digits)
    return fault_set (fault, line->place,
                      _ ("a size is one or two numbers, and digits are cells "
                         "only with --input=digits"));
  if (line->form.flags & FORM_QUOTED_BLANK
      && !(line->form.flags & FORM_BOUNDED))
    return gatherer->rules->digits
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
        drawing,
        line_cell_place (line->place, line->form.step,
                         width < drawing->columns ? width : drawing->columns),
        width, size, fault);
  if (size->numbers > 0 && drawing->rows == size->rows)
    return gather_refuse_extra_row (line, size, fault);
  return drawing->rows < gatherer->rules->largest_side
         || fault_set (fault, line->place,
                       _ ("too many rows; a side of the board is at most %zu"),
                       gatherer->rules->largest_side);
}

/* Whether LINE goes on with a board of SIZE that has some rows.  */
static inline bool
continues_board (const struct gatherer *gatherer, const struct line_run *line,
                 const struct size_line *size)
{
  if (line->kind != LINE_ROWS || line->numbers == 0)
    return line->kind == LINE_ROWS && !(line->form.flags & FORM_OPENS_LIST);
  const bool is_complete
      = size->numbers > 0 && gatherer->drawing.rows == size->rows;
  return gatherer->rules->digits
         && (!is_complete || !line_may_be_size (line)
             || (line_is_no_size (line) && !line_is_zeros (line)));
}

/* Add LINE to DRAWING, which has SIZE.  */
static ALWAYS_INLINE bool
add_rows (const struct gatherer *gatherer, struct drawing *drawing,
          const struct line_run *line, const struct size_line *size,
          struct fault *fault)
{
  if (drawing->rows == 0)
    drawing_start (drawing, line,
                   size->numbers > 0 ? size->columns : line->width);
  if (!check_rows (gatherer, drawing, line, size, fault))
    return doubts_explain_row (gatherer->doubts, drawing, size->numbers > 0,
                               line, fault);
  return drawing_add (drawing, line, gatherer->rules->digits, fault);
}

/* Whether LINE has fields, and no safe sign in them.  */
static bool
has_fields (const struct line_run *line)
{
  return line_is_empty_fields (line)
         || (line->with_blanks && line->with_blanks->form.flags & FORM_FIELDS);
}

static bool
has_mixed_separators (unsigned forms)
{
  const unsigned separators = forms & FORM_SEPARATORS;
  return (separators & (separators - 1)) != 0;
}

/* Whether LINE is meant as a row of a sheet, though it shows no fields.  It is
   one mine or touch that has lost the separators after it; or it has a slip,
   which check_fields refuses:

       *        ,,*'        *,;*  */
static bool
is_meant_as_fields (const struct line_run *line)
{
  const unsigned flags = line->form.flags;
  if (line->kind != LINE_ROWS || line->symbols & (SYMBOL_SAFE | SYMBOL_DIGIT)
      || flags & (FORM_BRACKETED | FORM_QUOTED_BLANK))
    return false;
  return line->width == 1 || has_mixed_separators (flags)
         || (flags & FORM_OPEN_QUOTE && flags & FORM_SEPARATORS);
}

/* Only a size at its top left corner shows where a sheet starts.  Further
   down, a row that can only be a sheet's starts one too, so that the blank
   line above it is blamed.  */
bool
gather_starts_sheet (const struct gatherer *gatherer,
                     const struct line_run *line, const struct size_line *size)
{
  if (size->numbers == 0 || size->has_margin || gatherer->rules->digits)
    return false;
  const bool is_right_below = line->place.line == size->place.line + 1;
  if (has_fields (line))
    return is_right_below;
  return (is_right_below || size->has_blank_below)
         && line->width < size->columns && is_meant_as_fields (line);
}

/* The numbers of two lines of a sheet, or 0: its first blank line, and its
   last line that is not blank.  */
struct sheet_lines
{
  uintmax_t first_blank, last_row;
};

static void
note_sheet_line (struct sheet_lines *lines, const struct line_run *line)
{
  if (!line_is_bare (line))
    lines->last_row = line->place.line;
  else if (lines->first_blank == 0)
    lines->first_blank = line->place.line;
}

/* A row of the sheet with those LINES has failed.  If a blank line came before
   it, make that the FAULT: it may have made a row too many.  Return false.  */
COLD static bool
blame_blank_line (struct sheet_lines lines, struct fault *fault)
{
  return lines.first_blank != 0
         && refuse_blank_line (lines.first_blank, fault);
}

/* Whether LINE goes on with the sheet, which has SIZE and those LINES.  After
   one blank line, all are read, to see if the file ends.  */
static bool
continues_sheet (const struct drawing *sheet, const struct size_line *size,
                 struct sheet_lines lines, const struct line_run *line)
{
  return has_fields (line) || is_meant_as_fields (line)
         || (line->kind == LINE_BLANK
             && (sheet->rows < size->rows || lines.first_blank != 0));
}

/* Fail unless the separators of LINE show in which column of SHEET each of its
   cells is.  A stray tab may pass for a separator, and a line end in quotes
   makes two rows of one.  With a slash for each line end:

       *,, / TAB*        ;" / ";  */
static bool
check_fields (struct drawing *sheet, const struct line_run *line,
              struct fault *fault)
{
  const unsigned flags = line->form.flags;
  const struct place start = { line->place.line, 1 };
  sheet->forms |= flags & FORM_SEPARATORS;
  if (has_mixed_separators (sheet->forms))
    return fault_set (fault, start,
                      _ ("this row has a second kind of separator; in a "
                         "sheet, use only commas, only semicolons or only "
                         "tabs, and indent no row"));
  if (flags & FORM_OPEN_QUOTE
      || (flags & FORM_SEPARATORS && !has_fields (line)))
    return fault_set (fault, start,
                      _ ("this row has a stray quote; in a sheet, a pair of "
                         "quotes encloses one field, on one line"));
  return true;
}

/* Add LINE to the sheet, filled up or trimmed to SIZE.  A blank line is added
   too: only the end of the sheet shows whether it is within it.  */
static bool
add_sheet_row (struct gatherer *gatherer, const struct line_run *line,
               const struct size_line *size, struct fault *fault)
{
  struct drawing *sheet = &gatherer->with_blanks;
  const struct line_run *row = line->with_blanks ? line->with_blanks : line;
  if (sheet->rows == size->rows)
    return line->kind == LINE_BLANK
           || gather_refuse_extra_row (row, size, fault);
  if (!check_fields (sheet, line, fault))
    return false;
  if (line->kind == LINE_BLANK)
    return drawing_add_fields (sheet, NULL, fault);
  if (row->width > size->columns)
    return refuse_other_width (sheet, row->place, row->width, size, fault);
  return drawing_add_fields (sheet, row, fault);
}

/* Add the second reading of LINE to a board of SIZE that is no sheet.  */
static bool
add_row_with_blanks (struct gatherer *gatherer, const struct line_run *line,
                     const struct size_line *size, struct fault *fault)
{
  const struct line_run *row = line->with_blanks;
  if (row->form.flags & FORM_EMPTY_FIELDS && size->has_blank_below
      && !size->has_margin)
    return refuse_blank_line (size->place.line + 1, fault);
  if (row->form.flags & FORM_EMPTY_FIELDS)
    return fault_set (
        fault, row->place,
        _ ("a board with empty fields needs its size, as a spreadsheet leaves "
           "out empty edges; start the line right above it with ROWS and "
           "COLUMNS, or write '.' in every safe cell"));
  return add_rows (gatherer, &gatherer->with_blanks, row, size, fault);
}

/* Add LINE, which has no safe sign, to a board of SIZE that may yet show one.
   Return whether it fits.  An empty row does only above that board.  */
static bool
try_row_with_signs (struct gatherer *gatherer, const struct line_run *line,
                    const struct size_line *size)
{
  struct fault ignored;
  if (line->kind == LINE_BLANK)
    return gatherer->drawing.rows == 0;
  /* Most rows fail this, which saves wording a message for them.  */
  if (line->form.flags & FORM_QUOTED_BLANK
      || (size->numbers > 0 && line->width != size->columns))
    return false;
  return add_rows (gatherer, &gatherer->drawing, line, size, &ignored);
}

/* Whether the sheet, which has SIZE and is followed by LINE, is only a gap:
   it is empty, and is too short for a board, or stands above a list of rows or
   below what may be a count of boards.  */
static bool
is_only_gap (const struct drawing *sheet, const struct size_line *size,
             const struct line_run *line)
{
  return sheet->symbols == 0 && line->kind != LINE_END
         && (sheet->rows < size->rows
             || (line->kind == LINE_ROWS && line->numbers == 0)
             || size->may_be_count);
}

/* The sheet of SIZE has those LINES, and NEXT is below it.  Only the end of
   the file may cut it short, and then blank lines may follow it.  */
static bool
finish_sheet (struct drawing *sheet, const struct size_line *size,
              struct sheet_lines lines, const struct line_run *next,
              struct fault *fault)
{
  /* The join of two files counts as blank, but takes no line.  */
  if (lines.first_blank != 0
      && (lines.last_row >= lines.first_blank
          || (next->kind != LINE_END && next->place.line > lines.first_blank)))
    return refuse_blank_line (lines.first_blank, fault);
  while (next->kind == LINE_END && sheet->rows < size->rows)
    if (!drawing_add_fields (sheet, NULL, fault))
      return false;
  return true;
}

/* Read the first rows of a board of SIZE, for as long as they have no safe
   sign.  Only the rest of the board tells what their blanks are.  With a slash
   for each line end:

       cells:  2,3 / ,*,* / *,,        margins:  2,2 / ,*,* / ,.,*

   So they are read in both ways, into two drawings.  If the board ends there,
   the one with blanks becomes the drawing.  That is left without rows
   if they were only a gap.  */
NO_INLINE static bool
read_rows_with_blanks (struct gatherer *gatherer, const struct size_line *size,
                       struct fault *fault)
{
  const struct line_run *line = queue_at (gatherer->queue, 0);
  const bool is_sheet = gather_starts_sheet (gatherer, line, size);
  struct drawing *blanks = &gatherer->with_blanks;
  drawing_start (blanks, line, size->columns);
  blanks->place.column = 1;
  struct sheet_lines lines
      = { .first_blank = size->has_blank_below ? size->place.line + 1 : 0 };
  bool saw_fields = false;
  bool signs_fit = true;
  /* If not, FAULT says why.  */
  bool blanks_fit = true;
  do
    {
      saw_fields |= has_fields (line);
      note_sheet_line (&lines, line);
      signs_fit = signs_fit && try_row_with_signs (gatherer, line, size);
      if (blanks_fit && is_sheet)
        blanks_fit = add_sheet_row (gatherer, line, size, fault)
                     || blame_blank_line (lines, fault);
      else if (blanks_fit)
        blanks_fit = add_row_with_blanks (gatherer, line, size, fault);
      if (!signs_fit && !blanks_fit)
        return false;
      queue_take (gatherer->queue);
      /* A fast scan gives no second reading, so it gets no room.  */
      const bool takes_title
          = line->kind == LINE_BLANK || blanks->rows == size->rows;
      line = queue_look (
          gatherer->queue, 0,
          &(struct room){ .takes_blanks = true, .takes_title = takes_title },
          fault);
      if (!line)
        return false;
    }
  while (is_sheet
             ? continues_sheet (blanks, size, lines, line)
             : line->with_blanks && continues_board (gatherer, line, size));

  if (is_sheet && !saw_fields)
    return refuse_other_width (blanks, blanks->place, 1, size, fault);
  if (continues_board (gatherer, line, size))
    return signs_fit || refuse_blanks_beside_signs (line, fault)
           || (is_sheet && blame_blank_line (lines, fault));
  if (!blanks_fit)
    return false;
  if (is_sheet && is_only_gap (blanks, size, line))
    return true;
  if (is_sheet && !finish_sheet (blanks, size, lines, line, fault))
    return false;

  const struct drawing signs = gatherer->drawing;
  gatherer->drawing = *blanks;
  *blanks = signs;
  return true;
}

bool
gather_board (struct gatherer *gatherer, const struct size_line *size,
              struct fault *fault)
{
  struct drawing *drawing = &gatherer->drawing;
  const struct line_run *line = queue_at (gatherer->queue, 0);
  drawing->rows = 0;
  if (line->with_blanks || gather_starts_sheet (gatherer, line, size))
    {
      if (!read_rows_with_blanks (gatherer, size, fault))
        return false;
      if (drawing->rows == 0)
        return true;
      line = queue_at (gatherer->queue, 0);
    }
  while (drawing->rows == 0 || continues_board (gatherer, line, size))
    {
      if (!add_rows (gatherer, drawing, line, size, fault))
        return false;
      queue_take (gatherer->queue);
      const size_t rows_left
          = gather_room (gatherer, size).rows - drawing->rows;
      line = queue_look (
          gatherer->queue, 0,
          &(struct room){ .rows = rows_left,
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
  return note_size (size, fault);
}
