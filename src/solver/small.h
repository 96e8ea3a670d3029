/* Small boards, such as the game's own 9 by 9, in one AVX2 register.

   The register's four words hold rows 0 to 3 in their lowest 16 bits, rows 4
   to 7 in the next 16, and so on.  That is a plane's own order, folded, so
   four loads fetch it.  The sixteenth column is always off the board, and
   keeps the folds apart.  */

#ifndef SOLVER_SMALL_H
#define SOLVER_SMALL_H

#include "solver/statistics.h"
#include "support/attributes.h"
#include "support/cpu.h"

enum
{
  SMALL_SIDE = 15,
  FOLD = 16
};

static inline bool
shape_is_small (const struct shape *shape)
{
  return (shape->rows | shape->columns) <= SMALL_SIDE;
}

#ifdef HAVE_AVX2_KERNELS

/* Four words.  The compiler applies C's operators to each.  */
typedef uint64_t quad
    __attribute__ ((vector_size (32), aligned (8), may_alias));

AVX2 static ALWAYS_INLINE quad
quad_at (const uint64_t *word)
{
  return *(const quad *)word;
}

/* The 16 rows from *WORD on.  Those below the border may hold anything.  */
AVX2 static ALWAYS_INLINE quad
small_fold (const uint64_t *word)
{
  return quad_at (word) | quad_at (word + 4) << FOLD
         | quad_at (word + 8) << 2 * FOLD | quad_at (word + 12) << 3 * FOLD;
}

/* Set the plane OPENED to what TOUCH, on a zero, opens on the small BOARD.
   Only if cpu_use_avx2.  */
void small_play_avx2 (const struct board *board, struct cell touch,
                      uint64_t *opened);

/* Likewise, as plane_count and statistics_of.  */
size_t small_count_avx2 (const uint64_t *plane, const struct shape *shape);
struct statistics small_statistics_avx2 (const struct board *board);

#endif

#endif
