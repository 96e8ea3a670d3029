#include <config.h>

#include "solver/statistics.h"

#include "solver/small.h"

/* Remove every group from the zeros of CASCADE, and return their number.  */
static size_t
count_groups (const struct cascade *cascade, const struct shape *shape)
{
  size_t groups = 0;
  for (size_t at = shape->height; at < shape->words - shape->height; at++)
    for (uint64_t word; (word = cascade->zeros[at]) != 0; groups++)
      cascade_run (cascade, at, word & -word);
  return groups;
}

struct statistics
statistics_of (struct game *game)
{
  const struct board *board = &game->testcase->board;
  const struct shape *shape = &board->shape;
#ifdef HAVE_AVX2_KERNELS
  if (cpu_use_avx2 && shape_is_small (shape))
    return small_statistics_avx2 (board);
#endif

  struct statistics statistics;
  struct cascade cascade = game->cascade;
  cascade.opened = game->spare;
  plane_clear (cascade.opened, shape);
  plane_find_clear (cascade.zeros, board->mines, shape);
  statistics.openings = count_groups (&cascade, shape);

  /* The safe cells that no opening uncovered make up the islands.  */
  for (size_t strip = 0; strip < shape->strips; strip++)
    {
      size_t top = shape_word (shape, strip, 0);
      uint64_t inside = shape_inside (shape, strip);
      for (size_t at = top; at < top + shape->rows; at++)
        cascade.zeros[at] = ~(cascade.opened[at] | board->mines[at]) & inside;
    }
  statistics.bbbv = statistics.openings + plane_count (cascade.zeros, shape);
  statistics.islands = count_groups (&cascade, shape);
  return statistics;
}
