/* The portable kernel draws eight cells a step.  */

#include <config.h>

#include "output/draw.h"

#include "solver/neighbours.h"
#include "support/bytes.h"

char
draw_cell (const struct view *view, struct cell cell, bool with_mines)
{
  const struct board *board = &view->game->testcase->board;
  if (board_has_mine (board, cell))
    return view->all || with_mines ? '*' : '.';
  if (!view->all && !game_is_open (view->game, cell))
    return '.';
  return (char)('0' + neighbours_of_cell (board, cell));
}

char *
draw_next_row (const struct view *view, size_t row, bool first)
{
  static char group[DRAW_GROUP * LARGEST_SIDE + DRAW_OVERRUN];
  const struct shape *shape = &view->game->testcase->board.shape;
  size_t top = row - row % DRAW_GROUP;
  if (first || row == top)
    draw_rows (group, shape->columns, view, top,
               shape->rows - top < DRAW_GROUP ? shape->rows - top
                                              : DRAW_GROUP);
  return group + (row - top) * shape->columns;
}

#define SPREAD_1(byte)                                                        \
 ((((EACH_BYTE (byte) & 0x8040201008040201U) + EACH_BYTE (0x7f)) >> 7)        \
  & EACH_BYTE (1))
#define SPREAD_4(n)                                                           \
 SPREAD_1 (n), SPREAD_1 ((n) + 1), SPREAD_1 ((n) + 2), SPREAD_1 ((n) + 3)
#define SPREAD_16(n)                                                          \
 SPREAD_4 (n), SPREAD_4 ((n) + 4), SPREAD_4 ((n) + 8), SPREAD_4 ((n) + 12)
#define SPREAD_64(n)                                                          \
 SPREAD_16 (n), SPREAD_16 ((n) + 16), SPREAD_16 ((n) + 32),                   \
     SPREAD_16 ((n) + 48)

/* Take the low eight bits from *BITS, and return them one in each byte.  */
static inline uint64_t
spread (uint64_t *bits)
{
  static const uint64_t table[256]
      = { SPREAD_64 (0), SPREAD_64 (64), SPREAD_64 (128), SPREAD_64 (192) };
  uint64_t bytes = table[*bits & 0xff];
  *bits >>= 8;
  return bytes;
}

static void
draw_word (char *text, const struct view *view, size_t at, size_t width)
{
  const struct board *board = &view->game->testcase->board;
  uint64_t shown = view->all ? UINT64_MAX : view->game->opened[at];
  if (!shown)
    {
      for (size_t done = 0; done < width; done += 8)
        bytes_store (text + done, EACH_BYTE ('.'));
      return;
    }

  struct counts counts
      = neighbours_of_word (board->mines + at, board->shape.height);
  uint64_t digits = shown & ~board->mines[at];
  uint64_t stars = shown & board->mines[at];
  for (size_t done = 0; done < width; done += 8)
    {
      uint64_t numbers
          = EACH_BYTE ('0') + spread (&counts.ones) + 2 * spread (&counts.twos)
            + 4 * spread (&counts.fours) + 8 * spread (&counts.eights);
      uint64_t signs = EACH_BYTE ('.') - ('.' - '*') * spread (&stars);
      uint64_t is_digit = 0xff * spread (&digits);
      bytes_store (text + done, (numbers & is_digit) | (signs & ~is_digit));
    }
}

void
draw_rows_portable (char *text, size_t pitch, const struct view *view,
                    size_t first, size_t count)
{
  const struct shape *shape = &view->game->testcase->board.shape;
  for (size_t row = first; row < first + count; row++, text += pitch)
    for (size_t strip = 0; strip < shape->strips; strip++)
      draw_word (text + strip * STRIP_WIDTH, view,
                 shape_word (shape, strip, row), shape_width (shape, strip));
}
