/* The cascade: a flood fill of an 8-connected group, a word at a time.  */

#ifndef SOLVER_CASCADE_H
#define SOLVER_CASCADE_H

#include "solver/plane.h"

/* Three planes of one shape, and a list with room for one entry more than a
   plane has words.  */
struct cascade
{
  size_t height;
  /* The cells that the cascade may spread through.  It removes those that it
     reaches.  The border must be blank.  */
  uint64_t *zeros;
  /* Gains every cell that is reached, and its neighbours, be they on the
     board or not.  */
  uint64_t *opened;
  /* Cells that are reached but not yet spread from.  All blank between
     cascades.  */
  uint64_t *waiting;
  /* The words of WAITING that are not blank, each once.  */
  uint32_t *list;
};

/* Spread from SEEDS, which are set in word AT of the zeros.  The time is
   linear in the number of cells reached.  */
void cascade_run (const struct cascade *cascade, size_t at, uint64_t seeds);

#endif
