/* The cascade on a small board needs no list: all of it grows by one cell in
   every direction, until it stops growing.  */

#define BUILDING_AVX2
#include <config.h>

#include "solver/small.h"

#include <immintrin.h>

#include "support/bits.h"

/* CELLS and their neighbours.  */
AVX2 static ALWAYS_INLINE quad
grown (quad cells)
{
  quad wide = cells << 1 | cells | cells >> 1;
  quad from_above = (quad)_mm256_permute4x64_epi64 ((__m256i)wide,
                                                    _MM_SHUFFLE (2, 1, 0, 3));
  quad from_below = (quad)_mm256_permute4x64_epi64 ((__m256i)wide,
                                                    _MM_SHUFFLE (0, 3, 2, 1));
  return from_above << (quad){ FOLD, 0, 0, 0 } | wide
         | from_below >> (quad){ 0, 0, 0, FOLD };
}

/* The number of the row in each 16 bits.  */
#define ROWS                                                                  \
 _mm256_setr_epi16 (0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15)

AVX2 static ALWAYS_INLINE quad
cells_inside (const struct shape *shape)
{
  return (
      quad)(_mm256_cmpgt_epi16 (_mm256_set1_epi16 ((short)shape->rows), ROWS)
            & _mm256_set1_epi16 ((short)((1 << shape->columns) - 1)));
}

/* The group of CELLS that SEED is in, with its neighbours.  */
AVX2 static ALWAYS_INLINE quad
spread (quad seed, quad cells)
{
  /* Several steps at a time cost less than a mispredicted end.  */
  quad open = grown (seed);
  for (quad reached = seed;
       !_mm256_testc_si256 ((__m256i)reached, (__m256i)(open & cells));)
    {
      reached = grown (open & cells) & cells;
      open = grown (reached);
    }
  return open;
}

AVX2 void
small_play_avx2 (const struct board *board, struct cell touch,
                 uint64_t *opened)
{
  const struct shape *shape = &board->shape;
  const size_t top = shape_word (shape, 0, 0);
  quad zeros = cells_inside (shape) & ~grown (small_fold (board->mines + top));
  quad open = spread (
      (quad)(_mm256_cmpeq_epi16 (_mm256_set1_epi16 ((short)touch.row), ROWS)
             & _mm256_set1_epi16 ((short)(1 << touch.column))),
      zeros);

  quad *row = (quad *)(opened + top);
  row[0] = open & UINT16_MAX;
  row[1] = open >> FOLD & UINT16_MAX;
  row[2] = open >> 2 * FOLD & UINT16_MAX;
  row[3] = open >> 3 * FOLD;
}

AVX2 static ALWAYS_INLINE size_t
count_cells (quad cells)
{
  return bits_count (cells[0]) + bits_count (cells[1]) + bits_count (cells[2])
         + bits_count (cells[3]);
}

AVX2 size_t
small_count_avx2 (const uint64_t *plane, const struct shape *shape)
{
  return count_cells (small_fold (plane + shape_word (shape, 0, 0))
                      & cells_inside (shape));
}

AVX2 static ALWAYS_INLINE bool
has_any (quad cells)
{
  return !_mm256_testz_si256 ((__m256i)cells, (__m256i)cells);
}

/* The lowest of CELLS in the first word that has any; or none.  */
AVX2 static ALWAYS_INLINE quad
first_of (quad cells)
{
  unsigned filled = (unsigned)_mm256_movemask_pd ((__m256d)(cells != 0));
  return cells & -cells & (quad)((quad){ 1, 2, 4, 8 } == (filled & -filled));
}

AVX2 struct statistics
small_statistics_avx2 (const struct board *board)
{
  const struct shape *shape = &board->shape;
  quad inside = cells_inside (shape);
  quad mines = small_fold (board->mines + shape_word (shape, 0, 0));
  quad zeros = inside & ~grown (mines);
  quad islands = inside & ~mines & ~grown (zeros);
  struct statistics statistics = { .bbbv = count_cells (islands) };

  /* No island borders a zero, so one of each kind can spread at once.  */
  while (has_any (zeros | islands))
    {
      statistics.openings += has_any (zeros);
      statistics.islands += has_any (islands);
      quad found
          = spread (first_of (zeros) | first_of (islands), zeros | islands);
      zeros &= ~found;
      islands &= ~found;
    }
  statistics.bbbv += statistics.openings;
  return statistics;
}
