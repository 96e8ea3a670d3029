/* For reading: rulers, the touch in brackets, figures, and colour.  */

#include <config.h>

#include "output/formats/format.h"
#include "solver/statistics.h"
#include "support/i18n.h"
#include "support/quote.h"

static void
write_outcome (struct sink *sink, const struct game *game)
{
  size_t opened = game_count_opened (game);
  size_t safe = board_safe_cells (&game->testcase->board);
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
  const struct board *board = &answer->game->testcase->board;
  if (strcmp (answer->file, "-") == 0)
    sink_printf (sink, _ ("Case %ju (standard input, line %ju)\n"),
                 answer->number, answer->line);
  else
    /* TRANSLATORS: The %s is the name of a file.  */
    sink_printf (sink, _ ("Case %ju (%s, line %ju)\n"), answer->number,
                 quote (answer->file).text, answer->line);
  sink_printf (sink, _ ("Rows: %zu, columns: %zu, mines: %zu\n"),
               board->shape.rows, board->shape.columns,
               board_mine_count (board));
  ruler_write_board (sink, answer->game, answer->style,
                     (struct span){ 0, board->shape.rows },
                     (struct span){ 0, board->shape.columns });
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
