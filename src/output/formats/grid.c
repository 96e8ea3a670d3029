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

/* A board of one row could be read as part of an equally wide one beside it,
   unless both have a touch, or one has a size.  Return whether TESTCASE needs
   a size for that, after the boards of the earlier calls.  */
static bool
needs_size (const struct testcase *testcase)
{
  /* The columns of the last board, if it had neither a size nor a touch; and
     if it had one row and no size.  */
  static size_t untouched_columns;
  static size_t one_row_columns;
  const struct shape *shape = &testcase->board.shape;
  const bool is_touched = testcase->touches.count > 0;
  const bool is_one_row = shape->rows == 1;
  bool is_needed = is_one_row && !is_touched;
  if (is_one_row != !is_touched)
    is_needed
        = shape->columns == (is_one_row ? untouched_columns : one_row_columns);
  untouched_columns = !is_needed && !is_touched ? shape->columns : 0;
  one_row_columns = !is_needed && is_one_row ? shape->columns : 0;
  return is_needed;
}

static void
write_grid (struct sink *sink, const struct answer *answer)
{
  const struct board *board = &answer->game->testcase->board;
  const struct shape *shape = &board->shape;
  const uint64_t *touched = game_touch_plane (answer->game);

  if (needs_size (answer->game->testcase))
    sink_printf (sink, "%zu %zu\n", shape->rows, shape->columns);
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
