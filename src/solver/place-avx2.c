/* Eight cells a step are checked, and turned into the index of a word and a
   bit.  Only the setting of the bits is left to do one by one.  */

#include <config.h>

#include "solver/board.h"

#include <immintrin.h>

#include "support/attributes.h"
#include "support/cpu.h"

enum
{
  STEP = 8
};

struct targets
{
  uint32_t word[STEP];
  uint64_t bit[STEP];
};

/* Fill TARGETS from the cells at FROM.  Return how many in a row are on a
   board whose last row and column are LAST.  */
AVX2 static ALWAYS_INLINE size_t
aim (struct targets *targets, const struct cell *from, __m256i last,
     __m256i height)
{
  const __m256i one = _mm256_set1_epi64x (1);
  __m256i cells = _mm256_loadu_si256 ((const void *)from);
  __m256i on_board
      = _mm256_cmpeq_epi16 (_mm256_min_epu16 (cells, last), cells);

  __m256i rows = cells & _mm256_set1_epi32 (UINT16_MAX);
  __m256i strips = _mm256_srli_epi32 (cells, 16 + 6);
  __m256i shifts
      = _mm256_srli_epi32 (cells, 16) & _mm256_set1_epi32 (STRIP_WIDTH - 1);
  _mm256_storeu_si256 (
      (void *)targets->word,
      _mm256_add_epi32 (rows, _mm256_mullo_epi32 (strips, height)));
  _mm256_storeu_si256 (
      (void *)targets->bit,
      _mm256_sllv_epi64 (
          one, _mm256_cvtepu32_epi64 (_mm256_castsi256_si128 (shifts))));
  _mm256_storeu_si256 (
      (void *)(targets->bit + STEP / 2),
      _mm256_sllv_epi64 (
          one, _mm256_cvtepu32_epi64 (_mm256_extracti128_si256 (shifts, 1))));

  /* Loading the parts back is cheaper than extracting them, which the
     compiler would otherwise do.  */
  __asm__("" : "+m"(*targets));
  return _tzcnt_u32 (~(uint32_t)_mm256_movemask_epi8 (on_board)) / 4;
}

/* Set the first COUNT TARGETS, up to one that is set; return how many.  */
AVX2 static ALWAYS_INLINE size_t
set (uint64_t *first_word, const struct targets *targets, size_t count)
{
#pragma GCC unroll 8
  for (size_t i = 0; i < STEP; i++)
    {
      if (i == count)
        return i;
      uint64_t *word = first_word + targets->word[i];
      if (*word & targets->bit[i])
        return i;
      *word |= targets->bit[i];
    }
  return STEP;
}

AVX2 size_t
board_add_mines_avx2 (struct board *board, const struct cell *cells,
                      size_t most)
{
  const __m256i last = _mm256_set1_epi32 (
      (int)((board->shape.columns - 1) << 16 | (board->shape.rows - 1)));
  const __m256i height = _mm256_set1_epi32 ((int)board->shape.height);
  uint64_t *const first_word = board->mines + shape_word (&board->shape, 0, 0);

  for (size_t placed = 0;; placed += STEP)
    {
      struct targets targets;
      size_t count = aim (&targets, cells + placed, last, height);
      if (count < STEP || most - placed < STEP)
        return placed
               + set (first_word, &targets,
                      count < most - placed ? count : most - placed);
      count = set (first_word, &targets, STEP);
      if (count < STEP)
        return placed + count;
    }
}
