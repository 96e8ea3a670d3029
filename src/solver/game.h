/* Playing touches on a board.  */

#ifndef SOLVER_GAME_H
#define SOLVER_GAME_H

#include "solver/cascade.h"
#include "solver/testcase.h"

enum outcome
{
  OUTCOME_UNTOUCHED,
  OUTCOME_OPENED,
  OUTCOME_CLEARED,
  OUTCOME_OOPS
};

/* Starts zeroed, and keeps its memory from one case to the next.  */
struct game
{
  const struct testcase *testcase;
  /* How many of the touches were played.  If LOST, the last hit a mine.  */
  size_t played;
  bool lost;
  /* If there was one touch and it showed a number, as most do: that; else
     0.  */
  unsigned only_number;
  /* The safe cells that are open.  Bits off the board mean nothing.  */
  uint64_t *opened;

  /* Working memory, which the statistics borrow.  */
  struct cascade cascade;
  uint64_t *spare;
  size_t capacity;
};

/* Play the touches of TESTCASE in order, up to the first mine.  GAME refers to
   it afterwards.  False if out of memory.  */
bool game_play (struct game *game, const struct testcase *testcase);

static inline bool
game_is_open (const struct game *game, struct cell cell)
{
  return plane_has (game->opened, &game->testcase->board.shape, cell);
}

/* The last of the touches that were played, of which there must be one.  */
static inline struct cell
game_last_touch (const struct game *game)
{
  return testcase_touch (game->testcase, game->played - 1);
}

/* The number of safe cells that the touches opened.  */
size_t game_count_opened (const struct game *game);

/* The outcome, given that count.  */
enum outcome game_outcome (const struct game *game, size_t opened);

/* A plane of the touches that were played.  It is the spare one, and lasts
   until the next call that may change GAME.  */
const uint64_t *game_touch_plane (struct game *game);

#endif
