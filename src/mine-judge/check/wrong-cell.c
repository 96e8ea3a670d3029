#include <config.h>

#include "mine-judge/check/wrong-cell.h"

#include "output/draw.h"
#include "output/ruler.h"
#include "solver/neighbours.h"
#include "support/i18n.h"
#include "support/quote.h"

/* The cells that are shown: these many to each side of the wrong one.  */
enum
{
  ROWS_AROUND = 2,
  COLUMNS_AROUND = 5
};

static char
right_symbol (const struct game *game, size_t row, size_t column)
{
  return draw_cell (&(struct view){ game, false },
                    (struct cell){ (uint16_t)row, (uint16_t)column }, false);
}

static void
explain_why_open (FILE *reason, const struct game *game, struct cell cell)
{
  const struct shape *shape = &game->testcase->board.shape;
  struct cell touch = game_last_touch (game);
  if (touch.row == cell.row && touch.column == cell.column)
    {
      fputs (
          _ ("This cell is open, because it is the one that was touched.\n"),
          reason);
      return;
    }

  struct span rows = span_around (cell.row, 1, shape->rows);
  struct span columns = span_around (cell.column, 1, shape->columns);
  for (size_t row = rows.first; row < rows.end; row++)
    for (size_t column = columns.first; column < columns.end; column++)
      if ((row != cell.row || column != cell.column)
          && right_symbol (game, row, column) == '0')
        {
          fprintf (reason,
                   _ ("This cell is open, because it borders the zero at "
                      "row %zu, column %zu.\n"),
                   row + 1, column + 1);
          return;
        }
}

static void
explain_count (FILE *reason, const struct board *board, struct cell cell)
{
  unsigned count = neighbours_of_cell (board, cell);
  if (count == 0)
    {
      fputs (_ ("No mine borders this cell.\n"), reason);
      return;
    }
  fprintf (reason,
           /* TRANSLATORS: A list such as "(2, 3) (4, 5)" follows.  */
           ngettext ("%u mine borders this cell, at (row, column):\n",
                     "%u mines border this cell, at (row, column):\n", count),
           count);
  fputc (' ', reason);

  struct span rows = span_around (cell.row, 1, board->shape.rows);
  struct span columns = span_around (cell.column, 1, board->shape.columns);
  for (size_t row = rows.first; row < rows.end; row++)
    for (size_t column = columns.first; column < columns.end; column++)
      if (board_has_mine (board,
                          (struct cell){ (uint16_t)row, (uint16_t)column }))
        fprintf (reason, " (%zu, %zu)", row + 1, column + 1);
  fputc ('\n', reason);
}

/* Write COLUMNS of ROW, with the cell MARKED in brackets: the cells of LINE,
   or the right ones if that is null.  */
static void
draw_cells (FILE *reason, const struct game *game, size_t row,
            struct span columns, struct cell marked, struct slice *line)
{
  for (size_t skipped = 0; line && skipped < columns.first; skipped++)
    slice_take_visible (line);
  bool after_mark = false;
  for (size_t column = columns.first; column < columns.end; column++)
    {
      int cell = line ? slice_take_visible (line)
                      : right_symbol (game, row, column);
      bool is_marked = row == marked.row && column == marked.column;
      fputc (ruler_gap (after_mark, is_marked), reason);
      fputc (cell < 0 ? ' ' : cell > ' ' && cell <= '~' ? cell : '?', reason);
      after_mark = is_marked;
    }
  if (after_mark)
    fputc (ruler_gap (true, false), reason);
}

static void
draw_window (FILE *reason, const struct difference *difference,
             struct cell cell)
{
  const struct shape *shape = &difference->game->testcase->board.shape;
  struct span rows = span_around (cell.row, ROWS_AROUND, shape->rows);
  struct span columns
      = span_around (cell.column, COLUMNS_AROUND, shape->columns);
  int margin = ruler_digits (rows.end) + 3;

  fputs (_ ("Expected on the left, found on the right:\n"), reason);
  for (size_t unit = ruler_top_unit (columns.end); unit > 0; unit /= 10)
    for (int half = 0; half < 2; half++)
      {
        fprintf (reason, "%*s ", margin, "");
        for (size_t column = columns.first; column < columns.end; column++)
          fprintf (reason, " %c", ruler_digit (column + 1, unit));
        fputc (half ? '\n' : ' ', reason);
      }

  struct slice output = difference->output;
  for (size_t row = rows.first; row < rows.end; row++)
    {
      /* The rows above were right, and a blank line ends the answer.  */
      struct slice line = output;
      if (row >= cell.row
          && slice_size (line = slice_take_line (&output)) == 0)
        output = line;
      bool ends_in_mark = row == cell.row && cell.column + 1U == columns.end;
      fprintf (reason, "%*zu ", margin, row + 1);
      draw_cells (reason, difference->game, row, columns, cell, NULL);
      fprintf (reason, "%*zu ", margin + !ends_in_mark, row + 1);
      draw_cells (reason, difference->game, row, columns, cell,
                  row >= cell.row ? &line : NULL);
      fputc ('\n', reason);
    }
}

void
explain_wrong_cell (FILE *reason, const struct difference *difference,
                    struct cell cell, char found)
{
  const struct game *game = difference->game;
  const struct board *board = &game->testcase->board;
  char right = right_symbol (game, cell.row, cell.column);
  fprintf (reason,
           _ ("Case %ju, row %d, column %d: expected '%c', but found '%s'.\n"),
           difference->case_number, cell.row + 1, cell.column + 1, right,
           quote_bytes (&found, 1).text);

  if (board_has_mine (board, cell))
    fputs (_ ("This cell stays closed, because it is a mine.\n"), reason);
  else if (right == '.')
    fputs (
        _ ("This cell stays closed: it was not touched, and borders no open "
           "zero.\n"),
        reason);
  else if (found == '.')
    explain_why_open (reason, game, cell);
  else
    explain_count (reason, board, cell);
  draw_window (reason, difference, cell);
}
