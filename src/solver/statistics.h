/* The figures by which players rate a board.  */

#ifndef SOLVER_STATISTICS_H
#define SOLVER_STATISTICS_H

#include "solver/game.h"

struct statistics
{
  /* The 8-connected groups of zeros.  */
  size_t openings;
  /* The 8-connected groups of numbers that touch no zero.  */
  size_t islands;
  /* 3BV, the fewest clicks that clear the board: one for each opening and
     one for each number of an island.  */
  size_t bbbv;
};

/* Measure the board of GAME in linear time.  Only the game's working memory
   changes.  */
struct statistics statistics_of (struct game *game);

#endif
