#include <config.h>

#include "solver/game.h"

#include <stdlib.h>
#include <string.h>

#include "solver/small.h"

/* The planes share one block.  Those that a case does not need are never
   touched, and so take no real memory.  */
COLD static bool
make_room (struct game *game, size_t words)
{
  free (game->opened);
  *game = (struct game){ 0 };
  size_t pitch = words + PLANE_SLACK;
  uint64_t *block = calloc (4 * pitch + pitch / 2, sizeof *block);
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

static bool
is_zero (const struct board *board, size_t at, uint64_t bit)
{
  const uint64_t *word = board->mines + at;
  size_t height = board->shape.height;
  return !(bit
           & (word_widened (word - 1, height) | word_widened (word, height)
              | word_widened (word + 1, height)));
}

NO_INLINE static void
play_in_order (struct game *game)
{
  const struct board *board = &game->testcase->board;
  const struct shape *shape = &board->shape;
  memset (game->opened, 0, shape->words * sizeof *game->opened);

  /* Most touches show a single number, and need no plane of zeros.  */
  bool found_zeros = false;
  for (game->played = 0;
       game->played < game->testcase->touches.count && !game->lost;)
    {
      struct cell touch = testcase_touch (game->testcase, game->played++);
      size_t at = cell_word (shape, touch);
      uint64_t bit = cell_bit (touch);
      if (board->mines[at] & bit)
        game->lost = true;
      else if (!is_zero (board, at, bit))
        game->opened[at] |= bit;
      else
        {
          if (!found_zeros)
            plane_find_clear (game->cascade.zeros, board->mines, shape);
          found_zeros = true;
          cascade_run (&game->cascade, at, game->cascade.zeros[at] & bit);
        }
    }
}

bool
game_play (struct game *game, const struct testcase *testcase)
{
  const struct board *board = &testcase->board;
  const struct shape *shape = &board->shape;
  if (shape->words > game->capacity && !make_room (game, shape->words))
    return false;
  game->testcase = testcase;
  game->lost = false;
  game->cascade.height = shape->height;

#ifdef HAVE_AVX2_KERNELS
  if (cpu_use_avx2 && testcase->touches.count == 1 && shape_is_small (shape))
    {
      game->played = 1;
      game->lost = !small_play_avx2 (board, testcase_touch (testcase, 0),
                                     game->opened);
      return true;
    }
#endif
  play_in_order (game);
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
game_mark_touches (struct game *game)
{
  const struct shape *shape = &game->testcase->board.shape;
  memset (game->spare, 0, shape->words * sizeof *game->spare);
  for (size_t i = 0; i < game->played; i++)
    plane_add (game->spare, shape, testcase_touch (game->testcase, i));
  return game->spare;
}
