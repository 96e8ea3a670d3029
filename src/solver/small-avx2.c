/* The cascade on a small board needs no list: all of it grows by one cell in
   every direction, until it stops growing.  */

#include <config.h>

#include "solver/small.h"

#include <immintrin.h>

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

AVX2 void
small_play_avx2 (const struct board *board, struct cell touch,
                 uint64_t *opened)
{
  const struct shape *shape = &board->shape;
  const size_t top = shape_word (shape, 0, 0);
  const __m256i rows = _mm256_setr_epi16 (0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10,
                                          14, 3, 7, 11, 15);

  quad inside
      = (quad)(_mm256_cmpgt_epi16 (_mm256_set1_epi16 ((short)shape->rows),
                                   rows)
               & _mm256_set1_epi16 ((short)((1 << shape->columns) - 1)));
  quad mines = small_fold (board->mines + top);
  quad zeros = inside & ~grown (mines);
  quad open
      = (quad)(_mm256_cmpeq_epi16 (_mm256_set1_epi16 ((short)touch.row), rows)
               & _mm256_set1_epi16 ((short)(1 << touch.column)));

  for (quad reached = { 0 };
       !_mm256_testc_si256 ((__m256i)reached, (__m256i)(open & zeros));)
    {
      reached = open & zeros;
      open = grown (reached);
    }

  quad *row = (quad *)(opened + top);
  row[0] = open & UINT16_MAX;
  row[1] = open >> FOLD & UINT16_MAX;
  row[2] = open >> 2 * FOLD & UINT16_MAX;
  row[3] = open >> 3 * FOLD;
}
