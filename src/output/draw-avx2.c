/* The AVX2 kernel draws four rows of a strip a step: they are four
   neighbouring words, and so one vector.  The adders of neighbours.h give
   each cell a four-bit code in four planes.  A transposition brings those
   bits together, and a table makes them a character.  */

#include <config.h>

#include "output/draw.h"

#include <immintrin.h>

#include "solver/small.h"
#include "support/bytes.h"

/* A group is stored in pieces, 16 columns wide.  */
enum
{
  PIECE = 16,
  PIECES = STRIP_WIDTH / PIECE
};

/* For each cell, the mine to its left, its own, and that to its right.  */
struct across
{
  quad left, middle, right;
};

struct vector_sum
{
  quad low, carry;
};

/* Codes 0 to 8 are digits, 10 is a mine, and 14 a closed cell.  */
struct codes
{
  quad bit[4];
};

/* The codes in the order of their cells, for rows 0 and 2 and for rows 1 and
   3; and of each, the left and the right 32 columns.  Four bytes hold eight
   codes, the first four in their low halves.  */
struct ordered
{
  __m256i even[2], odd[2];
};

AVX2 static ALWAYS_INLINE struct across
across_strips (const uint64_t *word, size_t height)
{
  quad middle = quad_at (word);
  return (struct across){
    middle << 1 | quad_at (word - height) >> (STRIP_WIDTH - 1), middle,
    middle >> 1 | quad_at (word + height) << (STRIP_WIDTH - 1)
  };
}

AVX2 static ALWAYS_INLINE struct across
across_folds (const uint64_t *word)
{
  quad middle = small_fold (word);
  return (struct across){ middle << 1, middle, middle >> 1 };
}

AVX2 static ALWAYS_INLINE struct vector_sum
add (quad a, quad b, quad c)
{
  return (struct vector_sum){ a ^ b ^ c, (a & b) | ((a ^ b) & c) };
}

AVX2 static ALWAYS_INLINE struct codes
encode (struct across above, struct across level, struct across below,
        quad shown)
{
  struct vector_sum top = add (above.left, above.middle, above.right);
  struct vector_sum sides = add (level.left, (quad){ 0 }, level.right);
  struct vector_sum bottom = add (below.left, below.middle, below.right);
  struct vector_sum ones = add (top.low, sides.low, bottom.low);
  struct vector_sum twos = add (top.carry, sides.carry, bottom.carry);
  quad carry = twos.low & ones.carry;

  quad digit = shown & ~level.middle;
  return (struct codes){ { ones.low & digit, (twos.low ^ ones.carry) | ~digit,
                           ((twos.carry ^ carry) & digit) | ~shown,
                           (twos.carry & carry) | ~digit } };
}

/* Swap the bits of *LOW that are DISTANCE above MASK with those of *HIGH that
   are in MASK.  */
AVX2 static ALWAYS_INLINE void
swap_bits (quad *low, quad *high, int distance, uint64_t mask)
{
  quad differ = (*low >> distance ^ *high) & mask;
  *low ^= differ << distance;
  *high ^= differ;
}

AVX2 static ALWAYS_INLINE struct ordered
transpose (struct codes codes)
{
  /* Afterwards a byte of bit[K] holds the codes of its cells K and K + 4.  */
  quad *bit = codes.bit;
  swap_bits (&bit[0], &bit[1], 1, EACH_BYTE (0x55));
  swap_bits (&bit[2], &bit[3], 1, EACH_BYTE (0x55));
  swap_bits (&bit[0], &bit[2], 2, EACH_BYTE (0x33));
  swap_bits (&bit[1], &bit[3], 2, EACH_BYTE (0x33));

  __m256i even01 = _mm256_unpacklo_epi8 ((__m256i)bit[0], (__m256i)bit[1]);
  __m256i even23 = _mm256_unpacklo_epi8 ((__m256i)bit[2], (__m256i)bit[3]);
  __m256i odd01 = _mm256_unpackhi_epi8 ((__m256i)bit[0], (__m256i)bit[1]);
  __m256i odd23 = _mm256_unpackhi_epi8 ((__m256i)bit[2], (__m256i)bit[3]);
  return (struct ordered){ { _mm256_unpacklo_epi16 (even01, even23),
                             _mm256_unpackhi_epi16 (even01, even23) },
                           { _mm256_unpacklo_epi16 (odd01, odd23),
                             _mm256_unpackhi_epi16 (odd01, odd23) } };
}

AVX2 static ALWAYS_INLINE __m256i
characters (const __m256i halves[2], size_t piece)
{
  const __m256i table = _mm256_broadcastsi128_si256 (
      _mm_loadu_si128 ((const void *)"012345678?*???.?"));
  __m256i early = halves[piece / 2];
  __m256i late = _mm256_srli_epi16 (early, 4);
  __m256i codes = piece % 2 ? _mm256_unpackhi_epi32 (early, late)
                            : _mm256_unpacklo_epi32 (early, late);
  return _mm256_shuffle_epi8 (table, codes & _mm256_set1_epi8 (0x0f));
}

/* Store a piece: rows 0 and 2 from EVEN, and rows 1 and 3 from ODD.  */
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

/* The end of a row spills over the start of the next, so the pieces of a
   strip, like the strips, are stored from right to left.  */
AVX2 static ALWAYS_INLINE void
draw_group (char *text, size_t pitch, size_t width, struct codes codes)
{
  struct ordered cells = transpose (codes);
#pragma GCC unroll 4
  for (size_t left = PIECES; left > 0; left--)
    if (width > (left - 1) * PIECE)
      store (text + (left - 1) * PIECE, pitch,
             characters (cells.even, left - 1),
             characters (cells.odd, left - 1));
}

AVX2 static ALWAYS_INLINE void
draw_closed_group (char *text, size_t pitch, size_t width)
{
  const __m256i dots = _mm256_set1_epi8 ('.');
  for (size_t piece = (width + PIECE - 1) / PIECE; piece-- > 0;)
    store (text + piece * PIECE, pitch, dots, dots);
}

/* A folded board is one group, whose pieces go below each other.  */
AVX2 static ALWAYS_INLINE void
draw_small (char *text, size_t pitch, const struct view *view, size_t count)
{
  const struct board *board = &view->game->testcase->board;
  const size_t top = shape_word (&board->shape, 0, 0);
  const uint64_t *mines = board->mines + top;
  quad shown
      = view->all ? ~(quad){ 0 } : small_fold (view->game->opened + top);
  struct ordered cells
      = transpose (encode (across_folds (mines - 1), across_folds (mines),
                           across_folds (mines + 1), shown));
#pragma GCC unroll 4
  for (size_t piece = 0; piece < PIECES; piece++)
    if (count > piece * DRAW_GROUP)
      store (text + piece * DRAW_GROUP * pitch, pitch,
             characters (cells.even, piece), characters (cells.odd, piece));
}

AVX2 NO_INLINE static void
draw_strips (char *text, size_t pitch, const struct view *view, size_t first,
             size_t count)
{
  const struct shape shape = view->game->testcase->board.shape;
  const uint64_t *mines = view->game->testcase->board.mines;
  const uint64_t *opened = view->game->opened;
  const uint64_t all = view->all ? UINT64_MAX : 0;

  for (size_t row = first; row < first + count;
       row += DRAW_GROUP, text += DRAW_GROUP * pitch)
    for (size_t strip = shape.strips; strip-- > 0;)
      {
        size_t at = shape_word (&shape, strip, row);
        size_t width = shape_width (&shape, strip);
        quad shown = quad_at (opened + at) | all;
        if (_mm256_testz_si256 ((__m256i)shown, (__m256i)shown))
          draw_closed_group (text + strip * STRIP_WIDTH, pitch, width);
        else
          draw_group (text + strip * STRIP_WIDTH, pitch, width,
                      encode (across_strips (mines + at - 1, shape.height),
                              across_strips (mines + at, shape.height),
                              across_strips (mines + at + 1, shape.height),
                              shown));
      }
}

AVX2 void
draw_rows_avx2 (char *text, size_t pitch, const struct view *view,
                size_t first, size_t count)
{
  if (first == 0 && shape_is_small (&view->game->testcase->board.shape))
    draw_small (text, pitch, view, count);
  else
    draw_strips (text, pitch, view, first, count);
}
