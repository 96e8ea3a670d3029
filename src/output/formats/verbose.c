/* For reading: rulers, the touch in brackets, figures, and colour.  */

#include <config.h>

#include "output/formats/format.h"
#include "output/ruler.h"
#include "solver/statistics.h"
#include "support/i18n.h"
#include "support/quote.h"

/* Parameters of the terminal's "select graphic rendition".  */
static const char plain[] = "";
static const char faint[] = "2";
static const char danger[] = "1;31";

/* The game's colours.  Its black 7 takes the terminal's own foreground.  */
static const char *const digit_styles[]
    = { faint, "1;94", "1;32", "1;91", "34", "31", "36", "1", "90" };

/* Writes a change of style only when there is one.  */
struct pen
{
  struct sink *sink;
  bool color;
  const char *style;
  bool reversed;
};

static void
pen_set (struct pen *pen, const char *style, bool reversed)
{
  if (!pen->color || (style == pen->style && reversed == pen->reversed))
    return;
  pen->style = style;
  pen->reversed = reversed;
  sink_text (pen->sink, *style ? "\033[0;" : "\033[0");
  sink_text (pen->sink, style);
  sink_text (pen->sink, reversed ? ";7m" : "m");
}

static const char *
style_of (char symbol)
{
  if (symbol == '.')
    return plain;
  return symbol == '*' ? danger : digit_styles[symbol - '0'];
}

static void
write_row (struct pen *pen, const struct view *view, const uint64_t *touched,
           size_t row)
{
  const struct shape *shape = &view->game->board->shape;
  pen_set (pen, faint, false);
  sink_printf (pen->sink, "%*zu ", ruler_digits (shape->rows) + 1, row + 1);

  bool after_touch = false;
  for (size_t column = 0; column < shape->columns; column++)
    {
      struct cell cell = { (uint16_t)row, (uint16_t)column };
      bool is_touch = plane_has (touched, shape, cell);
      char symbol = draw_cell (view, cell, view->game->lost);
      if (is_touch || after_touch)
        pen_set (pen, plain, false);
      sink_char (pen->sink, ruler_gap (after_touch, is_touch));
      pen_set (pen, style_of (symbol), is_touch);
      sink_char (pen->sink, symbol);
      after_touch = is_touch;
    }
  pen_set (pen, plain, false);
  sink_text (pen->sink, after_touch ? "]\n" : "\n");
}

static void
write_board (struct sink *sink, const struct answer *answer)
{
  const struct shape *shape = &answer->game->board->shape;
  struct pen pen = { sink, answer->color, plain, false };
  for (size_t unit = ruler_top_unit (shape->columns); unit > 0; unit /= 10)
    {
      pen_set (&pen, faint, false);
      sink_printf (sink, "%*s", ruler_digits (shape->rows) + 2, "");
      ruler_write_columns (sink, 0, shape->columns, unit);
      pen_set (&pen, plain, false);
      sink_char (sink, '\n');
    }

  struct view view = answer_view (answer);
  const uint64_t *touched = game_mark_touches (answer->game);
  for (size_t row = 0; row < shape->rows; row++)
    write_row (&pen, &view, touched, row);
}

static void
write_outcome (struct sink *sink, const struct game *game)
{
  size_t opened = game_count_opened (game);
  size_t safe = board_safe_cells (game->board);
  enum outcome outcome = game_outcome (game, opened);

  if (outcome == OUTCOME_UNTOUCHED)
    sink_text (sink, _ ("Nothing was touched.\n"));
  else if (outcome == OUTCOME_OOPS)
    sink_printf (sink, _ ("The touch at row %d, column %d hit a mine.\n"),
                 game_last_touch (game).row + 1,
                 game_last_touch (game).column + 1);
  else if (game->played == 1)
    sink_printf (sink, _ ("The touch at row %d, column %d was safe.\n"),
                 game_last_touch (game).row + 1,
                 game_last_touch (game).column + 1);
  else
    sink_text (sink, _ ("All the touches were safe.\n"));

  sink_printf (sink,
               /* TRANSLATORS: The plural goes with the second number.  */
               ngettext ("Opened %zu of %zu safe cell.\n",
                         "Opened %zu of %zu safe cells.\n", safe),
               opened, safe);
  if (outcome == OUTCOME_CLEARED)
    sink_text (sink, _ ("The board is cleared.\n"));
}

static void
write_verbose (struct sink *sink, const struct answer *answer)
{
  const struct board *board = answer->game->board;
  if (strcmp (answer->file, "-") == 0)
    sink_printf (sink, _ ("Case %ju (standard input, line %ju)\n"),
                 answer->number, answer->line);
  else
    /* TRANSLATORS: The %s is the name of a file.  */
    sink_printf (sink, _ ("Case %ju (%s, line %ju)\n"), answer->number,
                 quote (answer->file).text, answer->line);
  sink_printf (sink, _ ("Rows: %zu, columns: %zu, mines: %zu\n"),
               board->shape.rows, board->shape.columns, board->mine_count);
  write_board (sink, answer);
  write_outcome (sink, answer->game);

  struct statistics statistics = statistics_of (answer->game);
  /* TRANSLATORS: Terms of Minesweeper players.  3BV is the fewest clicks
     that clear a board, an opening is a connected area of zeros, and an
     island is a group of numbers that touch no zero.  */
  sink_printf (sink, _ ("3BV: %zu, openings: %zu, islands: %zu\n"),
               statistics.bbbv, statistics.openings, statistics.islands);
  sink_char (sink, '\n');
}

const struct format format_verbose
    = { .name = "verbose", .write = write_verbose };
