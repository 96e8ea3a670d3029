/* Gathering the rows of one board, which must be equally wide and match its
   size.

   A sheet is a board of fields with no safe sign, right below its size.
   Spreadsheets cut off empty edges and pad short rows, so a sheet is filled up
   and trimmed instead.  These are the same board, with a slash for each line
   end:

       2,3 / ,x        2,3,, / ,x,, / ,,, / ,,,

   They write the separators of an empty row.  So a blank line in a sheet may
   be a row or a slip, and is refused.  */

#ifndef INPUT_DRAWN_GATHER_H
#define INPUT_DRAWN_GATHER_H

#include "input/drawn/doubts.h"
#include "input/drawn/queue.h"

/* "N", "ROWS COLUMNS", or a count of boards, which is then in ROWS.  If there
   is none, all is zero.  */
struct size_line
{
  struct place place;
  size_t numbers;
  size_t rows, columns;
  /* Empty fields come before it; it stands where a count may.  */
  bool has_margin, may_be_count;
  /* A blank line is right below it, and no label has come since.  */
  bool has_blank_below;
};

/* Set the first three members, and zero the rest.  */
struct gatherer
{
  const struct parse_rules *rules;
  struct line_queue *queue;
  const struct doubts *doubts;
  /* The board; and its first rows, read with their blanks as cells.  */
  struct drawing drawing, with_blanks;
};

/* For a whole board of SIZE.  */
static inline struct room
gather_room (const struct gatherer *gatherer, const struct size_line *size)
{
  return (struct room){ .rows = size->numbers > 0
                                    ? size->rows
                                    : gatherer->rules->largest_side,
                        .columns = size->numbers > 0 ? size->columns : 0,
                        .takes_blanks = !gatherer->rules->digits,
                        .takes_title = true };
}

/* Whether LINE can be the first row of a sheet of SIZE.  */
bool gather_starts_sheet (const struct gatherer *gatherer,
                          const struct line_run *line,
                          const struct size_line *size);

/* Read the board of SIZE that starts with the next line into the drawing, and
   look at the line below it.  Leave no rows if there was only a gap.  */
bool gather_board (struct gatherer *gatherer, const struct size_line *size,
                   struct fault *fault);

/* Fail at LINE, a row below all those of a board of SIZE.  */
COLD bool gather_refuse_extra_row (const struct line_run *line,
                                   const struct size_line *size,
                                   struct fault *fault);

#endif
