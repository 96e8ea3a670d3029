#include <config.h>

#include "mine-judge/check/explain.h"

#include "output/draw.h"
#include "output/ruler.h"
#include "solver/neighbours.h"
#include "support/i18n.h"
#include "support/quote.h"

/* From FIRST up to, and without, END.  */
struct span
{
  size_t first, end;
};

static struct span
span_around (size_t middle, size_t reach, size_t limit)
{
  return (struct span){ middle > reach ? middle - reach : 0,
                        middle + reach < limit ? middle + reach + 1 : limit };
}

static char
right_symbol (const struct game *game, size_t row, size_t column)
{
  return draw_cell (&(struct view){ game, false },
                    (struct cell){ (uint16_t)row, (uint16_t)column }, false);
}

static void
explain_why_open (struct sink *report, const struct game *game,
                  struct cell cell)
{
  const struct shape *shape = &game->board->shape;
  struct cell touch = game_last_touch (game);
  if (touch.row == cell.row && touch.column == cell.column)
    {
      sink_text (
          report,
          _ ("This cell is open, because it is the one that was touched.\n"));
      return;
    }

  struct span rows = span_around (cell.row, 1, shape->rows);
  struct span columns = span_around (cell.column, 1, shape->columns);
  for (size_t row = rows.first; row < rows.end; row++)
    for (size_t column = columns.first; column < columns.end; column++)
      if ((row != cell.row || column != cell.column)
          && right_symbol (game, row, column) == '0')
        {
          sink_printf (report,
                       _ ("This cell is open, because it borders the zero at "
                          "row %zu, column %zu.\n"),
                       row + 1, column + 1);
          return;
        }
}

static void
explain_count (struct sink *report, const struct board *board,
               struct cell cell)
{
  unsigned count = neighbours_of_cell (board, cell);
  if (count == 0)
    {
      sink_text (report, _ ("No mine borders this cell.\n"));
      return;
    }
  sink_printf (report,
               /* TRANSLATORS: A list such as "(2, 3) (4, 5)" follows.  */
               ngettext ("%u mine borders this cell, at (row, column):\n",
                         "%u mines border this cell, at (row, column):\n",
                         count),
               count);
  sink_char (report, ' ');

  struct span rows = span_around (cell.row, 1, board->shape.rows);
  struct span columns = span_around (cell.column, 1, board->shape.columns);
  for (size_t row = rows.first; row < rows.end; row++)
    for (size_t column = columns.first; column < columns.end; column++)
      if (board_has_mine (board,
                          (struct cell){ (uint16_t)row, (uint16_t)column }))
        sink_printf (report, " (%zu, %zu)", row + 1, column + 1);
  sink_char (report, '\n');
}

static char
found_symbol (const struct game *game, const struct wrong_cell *wrong,
              size_t row, size_t column)
{
  struct cell cell = wrong->cell;
  if (row < cell.row || (row == cell.row && column < cell.column))
    return right_symbol (game, row, column);
  char found = wrong->window[row - cell.row]
                            [column + WINDOW_COLUMNS_AROUND - cell.column];
  if (found == '\0')
    return ' ';
  return (char)(found > ' ' && found <= '~' ? found : '?');
}

/* One row of the expected cells, or of those that were FOUND.  */
static void
draw_half (struct sink *report, const struct game *game,
           const struct wrong_cell *wrong, size_t row, struct span columns,
           bool found)
{
  bool after_mark = false;
  for (size_t column = columns.first; column < columns.end; column++)
    {
      bool marked = row == wrong->cell.row && column == wrong->cell.column;
      sink_char (report, ruler_gap (after_mark, marked));
      sink_char (report, (char)(found ? found_symbol (game, wrong, row, column)
                                      : right_symbol (game, row, column)));
      after_mark = marked;
    }
  if (after_mark || !found)
    sink_char (report, ruler_gap (after_mark, false));
}

static void
draw_window (struct sink *report, const struct game *game,
             const struct wrong_cell *wrong)
{
  const struct shape *shape = &game->board->shape;
  struct span rows
      = span_around (wrong->cell.row, WINDOW_ROWS_AROUND, shape->rows);
  struct span columns = span_around (wrong->cell.column, WINDOW_COLUMNS_AROUND,
                                     shape->columns);
  int margin = ruler_digits (rows.end) + 3;

  sink_text (report, _ ("Expected on the left, found on the right:\n"));
  for (size_t unit = ruler_top_unit (columns.end); unit > 0; unit /= 10)
    {
      for (int half = 0; half < 2; half++)
        {
          sink_printf (report, "%*s ", margin + half, "");
          ruler_write_columns (report, columns.first,
                               columns.end - columns.first, unit);
        }
      sink_char (report, '\n');
    }
  for (size_t row = rows.first; row < rows.end; row++)
    {
      for (int half = 0; half < 2; half++)
        {
          sink_printf (report, "%*zu ", margin, row + 1);
          draw_half (report, game, wrong, row, columns, half == 1);
        }
      sink_char (report, '\n');
    }
}

void
explain_cell (struct sink *report, uintmax_t number, const struct game *game,
              const struct wrong_cell *wrong)
{
  struct cell cell = wrong->cell;
  char right = right_symbol (game, cell.row, cell.column);
  sink_printf (
      report,
      _ ("Case %ju, row %d, column %d: expected '%c', but found '%s'.\n"),
      number, cell.row + 1, cell.column + 1, right,
      quote_bytes (&wrong->found, 1).text);

  bool found_digit = wrong->found >= '0' && wrong->found <= '9';
  if (!found_digit && wrong->found != '.' && wrong->found != '*')
    sink_text (report, _ ("A board is only digits and dots; prompts and "
                          "labels must not be printed.\n"));
  else if (board_has_mine (game->board, cell))
    sink_text (report, _ ("This cell stays closed, because it is a mine.\n"));
  else if (right == '.')
    sink_text (report, _ ("This cell stays closed: it was not touched, and "
                          "borders no open zero.\n"));
  else if (found_digit)
    explain_count (report, game->board, cell);
  else
    explain_why_open (report, game, cell);
  draw_window (report, game, wrong);
}

void
explain_oops (struct sink *report, uintmax_t number, const struct game *game)
{
  struct cell touch = game_last_touch (game);
  sink_printf (report,
               game->lost ? _ ("Case %ju: expected 'oops!', because the touch "
                               "at row %d, column %d is on a mine.\n")
                          : _ ("Case %ju: expected the board, because the "
                               "touch at row %d, column %d is safe.\n"),
               number, touch.row + 1, touch.column + 1);
}

void
explain_spaces (struct sink *report, uintmax_t line)
{
  sink_printf (report,
               _ ("Line %ju of the output has a space, a tab or a stray CR; "
                  "the format has none.\n"),
               line);
}

void
explain_line_ends (struct sink *report, uintmax_t line, enum gap wanted,
                   size_t found)
{
  if (found == 0)
    sink_printf (report,
                 _ ("Line %ju of the output lacks a newline after its last "
                    "cell or 'oops!'.\n"),
                 line);
  else if (found < gap_line_ends (wanted))
    sink_printf (report,
                 _ ("Line %ju of the output must be blank: a blank line "
                    "follows every case, also\n"
                    "'oops!' and the last.\n"),
                 line + 1);
  else if (wanted == GAP_WITHIN_ROW)
    sink_printf (report,
                 _ ("Line %ju of the output ends in the middle of a row.\n"),
                 line);
  else
    sink_printf (report,
                 _ ("Line %ju of the output is a blank line too many.\n"),
                 line + gap_line_ends (wanted));
}

bool
explain_misfit (struct sink *report, const struct misfit *misfit)
{
  uintmax_t number = misfit->number;
  size_t row = misfit->row;
  if (misfit->kind == MISFIT_SHORT_ROW)
    sink_printf (report, _ ("Case %ju, row %zu: the line is too short.\n"),
                 number, row);
  else if (misfit->kind == MISFIT_LONG_ROW)
    sink_printf (report, _ ("Case %ju, row %zu: the line is too long.\n"),
                 number, row);
  else if (misfit->kind == MISFIT_FEW_ROWS)
    sink_printf (report, _ ("Case %ju, row %zu: the row is missing.\n"),
                 number, row + 1);
  else if (misfit->kind == MISFIT_EXTRA_LINE)
    sink_printf (
        report,
        _ ("Case %ju: its answer goes on where a blank line should end it.\n"),
        number);
  return misfit->kind != MISFIT_NONE;
}
