/* Turning the numbers of a window into cells, for the fast scan.

   convert_numbers (AT, DIGITS, CELLS) stores each number at AT, less 1, as the
   next half of a cell.  DIGITS has the bits of whole pairs, of one to four
   digits a number.  It may spoil 16 cells after the last.

   convert_prepare (AT) comes first, and says whether a scan may start at
   AT.  */

#ifndef INPUT_PAIRS_CONVERT_H
#define INPUT_PAIRS_CONVERT_H

#include "input/text.h"
#include "input/window.h"
#include "solver/plane.h"

/* Every byte gets the value of the digits that end with it, and the values at
   the last digits of numbers are kept.  */

#ifdef BUILDING_AVX2

/* For each set of eight 16-bit values, the shuffle that moves them to the
   front.  */
static __m128i packing[256];

static inline bool
convert_prepare (const unsigned char *at)
{
  if (((const unsigned char *)&packing[1])[1] == 0)
    for (unsigned set = 0; set < COUNT_OF (packing); set++)
      {
        unsigned char *byte = (unsigned char *)&packing[set];
        for (unsigned i = 0; i < 16; i++)
          if (set >> i / 2 & 1)
            *byte++ = (unsigned char)i;
      }
  /* The first number would take in a digit that lies before the text.  */
  return !text_is_digit (at[-1]);
}

/* The 32 bytes at AT as indexes for a shuffle: 6 to 15 in the low half for a
   digit, and the top bit, which yields 0, for any other byte.  */
KERNEL_TARGET static ALWAYS_INLINE __m256i
digit_indexes (const unsigned char *at)
{
  return _mm256_adds_epu8 (
      _mm256_sub_epi8 (window_load (at), _mm256_set1_epi8 ('0')),
      _mm256_set1_epi8 (0x76));
}

KERNEL_TARGET static ALWAYS_INLINE __m256i
two_digits_value (__m256i tens, __m256i ones)
{
  const __m256i one_times = _mm256_broadcastsi128_si256 (
      _mm_setr_epi8 (0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
  const __m256i ten_times = _mm256_broadcastsi128_si256 (
      _mm_setr_epi8 (0, 0, 0, 0, 0, 0, 0, 10, 20, 30, 40, 50, 60, 70, 80, 90));
  return _mm256_add_epi8 (_mm256_shuffle_epi8 (ten_times, tens),
                          _mm256_shuffle_epi8 (one_times, ones));
}

/* From the bytes of the hundreds and the rest in each half of PARTS, make
   eight values less 1, and move those of a set to the front.  */
KERNEL_TARGET static ALWAYS_INLINE __m256i
pack (__m256i parts, uint32_t low_set, uint32_t high_set)
{
  __m256i values
      = _mm256_maddubs_epi16 (parts, _mm256_set1_epi16 (100 << 8 | 1));
  return _mm256_shuffle_epi8 (
      _mm256_sub_epi16 (values, _mm256_set1_epi16 (1)),
      _mm256_inserti128_si256 (_mm256_castsi128_si256 (packing[low_set]),
                               packing[high_set], 1));
}

/* Store the numbers whose last digits are the ENDS among the 32 bytes at
   AT.  */
KERNEL_TARGET static ALWAYS_INLINE void
convert_half (const unsigned char *at, uint32_t ends, uint16_t *to)
{
  __m256i tens = digit_indexes (at - 1);
  __m256i hundreds = digit_indexes (at - 2);
  __m256i low = two_digits_value (tens, digit_indexes (at));
  __m256i high = _mm256_blendv_epi8 (
      two_digits_value (digit_indexes (at - 3), hundreds),
      _mm256_setzero_si256 (), tens | hundreds);
  __m256i even = pack (_mm256_unpacklo_epi8 (low, high), ends & 0xff,
                       ends >> 16 & 0xff);
  __m256i odd
      = pack (_mm256_unpackhi_epi8 (low, high), ends >> 8 & 0xff, ends >> 24);

  _mm_storeu_si128 ((void *)to, _mm256_castsi256_si128 (even));
  _mm_storeu_si128 ((void *)(to + bits_count (ends & 0xff)),
                    _mm256_castsi256_si128 (odd));
  _mm_storeu_si128 ((void *)(to + bits_count (ends & 0xffff)),
                    _mm256_extracti128_si256 (even, 1));
  _mm_storeu_si128 ((void *)(to + bits_count (ends & 0xffffff)),
                    _mm256_extracti128_si256 (odd, 1));
}

KERNEL_TARGET static ALWAYS_INLINE void
convert_numbers (const unsigned char *at, uint64_t digits, struct cell *cells)
{
  uint64_t ends = digits & ~(digits >> 1);
  convert_half (at, (uint32_t)ends, &cells->row);
  convert_half (at + 32, (uint32_t)(ends >> 32),
                &cells->row + bits_count ((uint32_t)ends));
}

#else

static inline bool
convert_prepare (const unsigned char *at)
{
  return !text_is_digit (at[-1]);
}

/* BYTE if IS_DIGIT, else 0; written so that compilers need no branch.  */
static inline uint8_t
kept_if (bool is_digit, uint8_t byte)
{
  return (uint8_t)(byte & -is_digit);
}

/* The two bytes that end at LAST, as a number.  */
static inline uint8_t
two_digits_value (const unsigned char *last)
{
  uint8_t tens = (uint8_t)(last[-1] - '0');
  return (uint8_t)(last[0] - '0' + 10 * kept_if (tens < 10, tens));
}

static ALWAYS_INLINE void
convert_numbers (const unsigned char *at, uint64_t digits, struct cell *cells)
{
  /* Compilers turn these loops into the vector instructions of any CPU.  */
  uint16_t values[WINDOW];
  for (ptrdiff_t i = 0; i < WINDOW; i++)
    values[i] = (uint16_t)(two_digits_value (at + i) - 1);
  if (digits & digits << 1 & digits << 2)
    for (ptrdiff_t i = 0; i < WINDOW; i++)
      {
        bool is_long = ((uint8_t)(at[i - 1] - '0') < 10)
                       & ((uint8_t)(at[i - 2] - '0') < 10);
        values[i]
            += (uint16_t)(100
                          * kept_if (is_long, two_digits_value (at + i - 2)));
      }

  for (uint64_t ends = digits & ~(digits >> 1); ends;
       ends &= ends - 1, cells++)
    {
      cells->row = values[bits_lowest (ends)];
      ends &= ends - 1;
      cells->column = values[bits_lowest (ends)];
    }
}

#endif

#endif
