#include <config.h>

#include "solver/game.h"

#include <stdlib.h>

#include "solver/neighbours.h"
#include "solver/small.h"

/* The planes share one block.  Those that a case does not need are never
   touched, and so take no real memory.  */
COLD static bool
make_room (struct game *game, size_t words)
{
  free (game->opened);
  *game = (struct game){ 0 };
  size_t pitch = words + PLANE_SLACK;
  uint64_t *block = plane_allocate (4 * pitch + pitch / 2);
  if (!block)
    return false;
  game->opened = block;
  game->cascade.opened = block;
  game->cascade.zeros = block + pitch;
  game->cascade.waiting = block + 2 * pitch;
  game->spare = block + 3 * pitch;
  game->cascade.list = (uint32_t *)(block + 4 * pitch);
  game->capacity = words;
  return true;
}

/* Open what the touch on the zero at CELL opens.  */
NO_INLINE static void
open_from_zero (struct game *game, struct cell cell, bool is_first)
{
  const struct board *board = &game->testcase->board;
  const struct shape *shape = &board->shape;
#ifdef HAVE_AVX2_KERNELS
  if (cpu_use_avx2 && game->testcase->touches.count == 1
      && shape_is_small (shape))
    {
      small_play_avx2 (board, cell, game->opened);
      return;
    }
#endif
  /* Most touches show a single number, and need no plane of zeros.  */
  if (is_first)
    plane_find_clear (game->cascade.zeros, board->mines, shape);
  size_t at = cell_word (shape, cell);
  cascade_run (&game->cascade, at, game->cascade.zeros[at] & cell_bit (cell));
}

bool
game_play (struct game *game, const struct testcase *testcase)
{
  const struct board *board = &testcase->board;
  const struct shape *shape = &board->shape;
  if (shape->words > game->capacity && !make_room (game, shape->words))
    return false;
  game->testcase = testcase;
  game->cascade.height = shape->height;
  plane_clear (game->opened, shape);

  size_t played = 0;
  unsigned count = 0;
  bool lost = false;
  bool cascaded = false;
  while (played < testcase->touches.count && !lost)
    {
      struct cell touch = testcase_touch (testcase, played++);
      if (board_has_mine (board, touch))
        lost = true;
      else if ((count = neighbours_of_cell (board, touch)) > 0)
        plane_add (game->opened, shape, touch);
      else
        {
          open_from_zero (game, touch, !cascaded);
          cascaded = true;
        }
    }
  game->played = played;
  game->lost = lost;
  game->only_number = played == 1 ? count : 0;
  return true;
}

size_t
game_count_opened (const struct game *game)
{
  return plane_count (game->opened, &game->testcase->board.shape);
}

enum outcome
game_outcome (const struct game *game, size_t opened)
{
  if (game->lost)
    return OUTCOME_OOPS;
  if (game->played == 0)
    return OUTCOME_UNTOUCHED;
  return opened == board_safe_cells (&game->testcase->board) ? OUTCOME_CLEARED
                                                             : OUTCOME_OPENED;
}

const uint64_t *
game_touch_plane (struct game *game)
{
  const struct shape *shape = &game->testcase->board.shape;
  plane_clear (game->spare, shape);
  for (size_t i = 0; i < game->played; i++)
    plane_add (game->spare, shape, testcase_touch (game->testcase, i));
  return game->spare;
}
