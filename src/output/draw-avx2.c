/* The AVX2 kernel draws four rows of a strip a step: they are four
   neighbouring words, and so one vector.  The adders of neighbours.h give
   each cell a four-bit code in four planes.  A transposition brings those
   bits together, and a table makes them a character.  */

#include <config.h>

#include "output/draw.h"

#include <immintrin.h>

#include "support/bytes.h"
#include "support/cpu.h"

/* Four words.  The compiler applies C's bit operators to each.  */
typedef uint64_t words
    __attribute__ ((vector_size (32), aligned (8), may_alias));

struct vector_sum
{
  words low, carry;
};

/* Codes 0 to 8 are digits, 10 is a mine, and 14 a closed cell.  */
struct codes
{
  words bit[4];
};

AVX2 static ALWAYS_INLINE words
load (const uint64_t *word)
{
  return *(const words *)word;
}

AVX2 static ALWAYS_INLINE struct vector_sum
add (words a, words b, words c)
{
  return (struct vector_sum){ a ^ b ^ c, (a & b) | ((a ^ b) & c) };
}

/* Each cell's left and right neighbours in the rows at WORD, plus MIDDLE.  */
AVX2 static ALWAYS_INLINE struct vector_sum
add_across (const uint64_t *word, size_t height, words middle)
{
  return add (load (word) << 1 | load (word - height) >> (STRIP_WIDTH - 1),
              load (word) >> 1 | load (word + height) << (STRIP_WIDTH - 1),
              middle);
}

AVX2 static ALWAYS_INLINE struct codes
encode (const uint64_t *mines, size_t height, words shown)
{
  struct vector_sum above = add_across (mines - 1, height, load (mines - 1));
  struct vector_sum level = add_across (mines, height, (words){ 0 });
  struct vector_sum below = add_across (mines + 1, height, load (mines + 1));
  struct vector_sum ones = add (above.low, level.low, below.low);
  struct vector_sum twos = add (above.carry, level.carry, below.carry);
  words carry = twos.low & ones.carry;

  words digit = shown & ~load (mines);
  return (struct codes){ { ones.low & digit, (twos.low ^ ones.carry) | ~digit,
                           ((twos.carry ^ carry) & digit) | ~shown,
                           (twos.carry & carry) | ~digit } };
}

/* Swap the bits of *LOW that are DISTANCE above MASK with those of *HIGH that
   are in MASK.  */
AVX2 static ALWAYS_INLINE void
swap_bits (words *low, words *high, int distance, uint64_t mask)
{
  words differ = (*low >> distance ^ *high) & mask;
  *low ^= differ << distance;
  *high ^= differ;
}

/* The characters of half of CELLS, in which four bytes hold eight codes: the
   first four in their low halves.  */
AVX2 static ALWAYS_INLINE __m256i
characters (__m256i cells, bool second_half)
{
  const __m256i table = _mm256_broadcastsi128_si256 (
      _mm_loadu_si128 ((const void *)"012345678?*???.?"));
  __m256i later = _mm256_srli_epi16 (cells, 4);
  __m256i codes = second_half ? _mm256_unpackhi_epi32 (cells, later)
                              : _mm256_unpacklo_epi32 (cells, later);
  return _mm256_shuffle_epi8 (
      table, _mm256_and_si256 (codes, _mm256_set1_epi8 (0x0f)));
}

/* Store 16 columns: rows 0 and 2 from EVEN, and rows 1 and 3 from ODD.  */
AVX2 static ALWAYS_INLINE void
store (char *text, size_t pitch, __m256i even, __m256i odd)
{
  _mm_storeu_si128 ((void *)text, _mm256_castsi256_si128 (even));
  _mm_storeu_si128 ((void *)(text + pitch), _mm256_castsi256_si128 (odd));
  _mm_storeu_si128 ((void *)(text + 2 * pitch),
                    _mm256_extracti128_si256 (even, 1));
  _mm_storeu_si128 ((void *)(text + 3 * pitch),
                    _mm256_extracti128_si256 (odd, 1));
}

/* Store up to 32 columns.  The end of a row spills over the start of the
   next, so everything here is stored from right to left.  */
AVX2 static ALWAYS_INLINE void
store_half (char *text, size_t pitch, size_t width, __m256i even, __m256i odd)
{
  if (width > 16)
    store (text + 16, pitch, characters (even, true), characters (odd, true));
  store (text, pitch, characters (even, false), characters (odd, false));
}

AVX2 static ALWAYS_INLINE void
draw_group (char *text, size_t pitch, size_t width, struct codes codes)
{
  /* Afterwards a byte of bit[K] holds the codes of its cells K and K + 4.  */
  words *bit = codes.bit;
  swap_bits (&bit[0], &bit[1], 1, EACH_BYTE (0x55));
  swap_bits (&bit[2], &bit[3], 1, EACH_BYTE (0x55));
  swap_bits (&bit[0], &bit[2], 2, EACH_BYTE (0x33));
  swap_bits (&bit[1], &bit[3], 2, EACH_BYTE (0x33));

  __m256i even01 = _mm256_unpacklo_epi8 ((__m256i)bit[0], (__m256i)bit[1]);
  __m256i even23 = _mm256_unpacklo_epi8 ((__m256i)bit[2], (__m256i)bit[3]);
  __m256i odd01 = _mm256_unpackhi_epi8 ((__m256i)bit[0], (__m256i)bit[1]);
  __m256i odd23 = _mm256_unpackhi_epi8 ((__m256i)bit[2], (__m256i)bit[3]);
  if (width > 32)
    store_half (text + 32, pitch, width - 32,
                _mm256_unpackhi_epi16 (even01, even23),
                _mm256_unpackhi_epi16 (odd01, odd23));
  store_half (text, pitch, width, _mm256_unpacklo_epi16 (even01, even23),
              _mm256_unpacklo_epi16 (odd01, odd23));
}

AVX2 static ALWAYS_INLINE void
draw_closed_group (char *text, size_t pitch, size_t width)
{
  const __m256i dots = _mm256_set1_epi8 ('.');
  for (size_t piece = (width + 15) / 16; piece-- > 0;)
    store (text + 16 * piece, pitch, dots, dots);
}

AVX2 void
draw_rows_avx2 (char *text, size_t pitch, const struct view *view,
                size_t first, size_t count)
{
  const struct shape shape = view->game->board->shape;
  const uint64_t *mines = view->game->board->mines;
  const uint64_t *opened = view->game->opened;
  const uint64_t all = view->all ? UINT64_MAX : 0;

  for (size_t row = first; row < first + count;
       row += DRAW_GROUP, text += DRAW_GROUP * pitch)
    for (size_t strip = shape.strips; strip-- > 0;)
      {
        size_t at = shape_word (&shape, strip, row);
        size_t width = shape_width (&shape, strip);
        words shown = load (opened + at) | all;
        if (_mm256_testz_si256 ((__m256i)shown, (__m256i)shown))
          draw_closed_group (text + strip * STRIP_WIDTH, pitch, width);
        else
          draw_group (text + strip * STRIP_WIDTH, pitch, width,
                      encode (mines + at, shape.height, shown));
      }
}
