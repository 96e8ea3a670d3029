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

/* Draw WIDTH cells, of which DIGITS show their COUNTS and STARS their
   mines.  */
static inline void
draw_word (char *text, size_t width, struct counts counts, uint64_t digits,
           uint64_t stars)
{
  uint64_t ones = counts.ones & digits;
  uint64_t twos = counts.twos & digits;
  uint64_t fours = counts.fours & digits;
  uint64_t eights = counts.eights & digits;
  const bool is_simple = !(fours | eights | stars);
  for (size_t done = 0; done < width; done += 8)
    {
      uint64_t bytes = EACH_BYTE ('.') + ('0' - '.') * spread (&digits)
                       + spread (&ones) + 2 * spread (&twos);
      if (!is_simple)
        bytes += 4 * spread (&fours) + 8 * spread (&eights)
                 - ('.' - '*') * spread (&stars);
      bytes_store (text + done, bytes);
    }
}

/* The end of a row spills over the start of the next, so the strips are drawn
   from right to left.  */
void
draw_rows_portable (char *text, size_t pitch, const struct view *view,
                    size_t first, size_t count)
{
  const struct shape shape = view->game->testcase->board.shape;
  const uint64_t all = view->all ? UINT64_MAX : 0;
  for (size_t strip = shape.strips; strip-- > 0;)
    {
      const size_t top = shape_word (&shape, strip, first);
      const size_t width = shape_width (&shape, strip);
      const uint64_t *mines = view->game->testcase->board.mines + top;
      const uint64_t *opened = view->game->opened + top;
      struct bit_sum above = sum_across (mines - 1, shape.height);
      struct bit_sum level = sum_across (mines, shape.height);
      for (size_t row = 0; row < count; row++)
        {
          struct bit_sum below = sum_across (mines + row + 1, shape.height);
          uint64_t shown = opened[row] | all;
          draw_word (text + row * pitch + strip * STRIP_WIDTH, width,
                     sum_down (above, level, below), shown & ~mines[row],
                     shown & mines[row]);
          above = level;
          level = below;
        }
    }
}
