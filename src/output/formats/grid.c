/* --convert=grid: the case itself, as a drawn board.  */

#include <config.h>

#include "output/formats/format.h"
#include "support/i18n.h"

static const char *
refuse_ordered (const struct board *board, struct touches touches)
{
  for (size_t i = 0; touches.count > 1 && i < touches.count; i++)
    if (board_has_mine (board, touches.cells[i]))
      return _ ("one of several touches hits a mine, and a grid cannot keep "
                "their order");
  return NULL;
}

static void
write_grid_input (struct sink *sink, const struct answer *answer)
{
  const struct board *board = answer->game->board;
  const struct shape *shape = &board->shape;
  const uint64_t *touched = game_mark_touches (answer->game);

  for (struct cell cell = { 0, 0 }; cell.row < shape->rows; cell.row++)
    {
      for (cell.column = 0; cell.column < shape->columns; cell.column++)
        sink_char (sink, ".*c!"[2 * plane_has (touched, shape, cell)
                                + board_has_mine (board, cell)]);
      sink_char (sink, '\n');
    }
  sink_char (sink, '\n');
}

const struct format format_grid_input = { .name = "grid",
                                          .takes_untouched = true,
                                          .refusal = refuse_ordered,
                                          .write = write_grid_input };
