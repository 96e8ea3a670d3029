/* The portable kernel draws eight cells a step.  */

#include <config.h>

#include "output/draw.h"

#include "solver/neighbours.h"
#include "support/bytes.h"

char
draw_cell (const struct view *view, struct cell cell, bool with_mines)
{
  const struct board *board = view->game->board;
  if (board_has_mine (board, cell))
    return view->all || with_mines ? '*' : '.';
  if (!view->all && !game_is_open (view->game, cell))
    return '.';
  return (char)('0' + neighbours_of_cell (board, cell));
}

/* The low eight bits of BITS, one in each byte.  */
static inline uint64_t
spread (uint64_t bits)
{
  uint64_t picked = EACH_BYTE (bits & 0xff) & UINT64_C (0x8040201008040201);
  return (picked + EACH_BYTE (0x7f)) >> 7 & EACH_BYTE (1);
}

static void
draw_word (char *text, const struct view *view, size_t at, size_t width)
{
  const struct board *board = view->game->board;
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
      uint64_t numbers = EACH_BYTE ('0') + spread (counts.ones >> done)
                         + 2 * spread (counts.twos >> done)
                         + 4 * spread (counts.fours >> done)
                         + 8 * spread (counts.eights >> done);
      uint64_t signs = EACH_BYTE ('.') - ('.' - '*') * spread (stars >> done);
      uint64_t is_digit = 0xff * spread (digits >> done);
      bytes_store (text + done, (numbers & is_digit) | (signs & ~is_digit));
    }
}

void
draw_rows_portable (char *text, size_t pitch, const struct view *view,
                    size_t first, size_t count)
{
  const struct shape *shape = &view->game->board->shape;
  for (size_t row = first; row < first + count; row++, text += pitch)
    for (size_t strip = 0; strip < shape->strips; strip++)
      draw_word (text + strip * STRIP_WIDTH, view,
                 shape_word (shape, strip, row), shape_width (shape, strip));
}
