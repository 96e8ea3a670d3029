/* --convert=grid: the case itself, as a drawn board.  */

#include <config.h>

#include "output/formats/format.h"
#include "support/i18n.h"

static const char *
refuse_ordered (const struct testcase *testcase)
{
  size_t count = testcase->touches.count;
  for (size_t i = 0; count > 1 && i < count; i++)
    if (board_has_mine (&testcase->board, testcase_touch (testcase, i)))
      return _ ("one of several touches hits a mine, and a grid cannot keep "
                "their order");
  return NULL;
}

static void
write_grid (struct sink *sink, const struct answer *answer)
{
  const struct board *board = &answer->game->testcase->board;
  const struct shape *shape = &board->shape;
  const uint64_t *touched = game_touch_plane (answer->game);

  for (struct cell cell = { 0, 0 }; cell.row < shape->rows; cell.row++)
    {
      for (cell.column = 0; cell.column < shape->columns; cell.column++)
        sink_char (sink, ".*c!"[2 * plane_has (touched, shape, cell)
                                + board_has_mine (board, cell)]);
      sink_char (sink, '\n');
    }
  sink_char (sink, '\n');
}

const struct format format_grid = { .name = "grid",
                                    .takes_untouched = true,
                                    .refusal = refuse_ordered,
                                    .write = write_grid };
