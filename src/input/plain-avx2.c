/* The fast scan with AVX2, 64 bytes a step and without a branch on the text.

   Bit masks of the digits, spaces and line ends show whether the lines are
   plain.  Meanwhile every byte gets the value of the digits that end just
   before it, and the values at the spaces and line ends are kept.  */

#include <config.h>

#include "input/plain.h"

#include <immintrin.h>
#include <stdbool.h>

#include "support/attributes.h"
#include "support/cpu.h"

enum
{
  STEP = 64
};

/* For each set of eight 16-bit values, the shuffle that moves them to the
   front.  */
static __m128i packing[256];

static void
make_packing (void)
{
  for (unsigned set = 0; set < COUNT_OF (packing); set++)
    {
      unsigned char *byte = (unsigned char *)&packing[set];
      for (unsigned i = 0; i < 16; i++)
        if (set >> i / 2 & 1)
          *byte++ = (unsigned char)i;
    }
}

AVX2 static ALWAYS_INLINE __m256i
load (const unsigned char *text)
{
  return _mm256_loadu_si256 ((const void *)text);
}

AVX2 static ALWAYS_INLINE __m256i
above (__m256i bytes, char limit)
{
  return _mm256_cmpgt_epi8 (bytes, _mm256_set1_epi8 (limit));
}

AVX2 static ALWAYS_INLINE uint64_t
mask_of (__m256i low, __m256i high)
{
  return (uint32_t)_mm256_movemask_epi8 (low)
         | (uint64_t)(uint32_t)_mm256_movemask_epi8 (high) << 32;
}

AVX2 static ALWAYS_INLINE __m256i
equal (__m256i bytes, char byte)
{
  return _mm256_cmpeq_epi8 (bytes, _mm256_set1_epi8 (byte));
}

/* Which of 32 bytes are what.  */
struct kinds
{
  __m256i spaces;
  /* Those that yield an entry: the spaces, and the first byte of each line
     end.  */
  __m256i ends;
  __m256i after_digit;
  /* Those that no plain line can have, given the four bytes before.  Since
     those were checked in their turn, any that is above '/' is a digit.  */
  __m256i faults;
};

AVX2 static ALWAYS_INLINE struct kinds
classify (const unsigned char *text)
{
  __m256i bytes = load (text);
  __m256i digits
      = above (_mm256_add_epi8 (bytes, _mm256_set1_epi8 (INT8_MAX - '9')),
               INT8_MAX - 10);
  __m256i spaces = equal (bytes, ' ');
  __m256i feeds = equal (bytes, '\n');
  __m256i after_digit = above (load (text - 1), '0' - 1);
  __m256i after_return = equal (load (text - 1), '\r');
  __m256i least_of_four
      = _mm256_min_epi8 (_mm256_min_epi8 (load (text - 1), load (text - 2)),
                         _mm256_min_epi8 (load (text - 3), load (text - 4)));

  __m256i separators = spaces | feeds | equal (bytes, '\r');
  __m256i faults = _mm256_cmpeq_epi8 (digits, separators);
  faults |= digits & above (least_of_four, '0' - 1);
  faults |= (spaces | equal (bytes, '0')) & ~after_digit;
  faults |= after_return & ~feeds;
  return (struct kinds){ spaces, separators & ~after_return, after_digit,
                         faults };
}

/* Return a mask whose lowest bit is the first byte at TEXT that spoils its
   line, or 0.  Set *ENDS to the bytes that yield an entry.  *IN_SECOND tells,
   from step to step, whether a space has come and its line not yet ended.  */
AVX2 static ALWAYS_INLINE uint64_t
check (const unsigned char *text, uint64_t *in_second, uint64_t *ends)
{
  struct kinds low = classify (text);
  struct kinds high = classify (text + STEP / 2);
  uint64_t spaces = mask_of (low.spaces, high.spaces);
  *ends = mask_of (low.ends, high.ends);
  uint64_t pair_ends
      = *ends & ~spaces & mask_of (low.after_digit, high.after_digit);

  /* The subtraction sets every bit from a space up to its line's end.  The
     byte after each of those may end a pair, and nothing else; no other byte
     may end one.  */
  uint64_t second = pair_ends - spaces - *in_second;
  uint64_t must_end_pair = (second << 1 | *in_second) & *ends;
  *in_second = second >> (STEP - 1);
  return mask_of (low.faults, high.faults) | (must_end_pair ^ pair_ends);
}

/* For each of the 32 bytes at TEXT, the two bytes before it as a number.  */
AVX2 static ALWAYS_INLINE __m256i
two_digits (const unsigned char *text)
{
  /* Indexed by the low half of a byte, these give 0 for space, CR and LF.  */
  const __m256i ones = _mm256_broadcastsi128_si256 (
      _mm_setr_epi8 (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0));
  const __m256i tens = _mm256_broadcastsi128_si256 (
      _mm_setr_epi8 (0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 0, 0, 0, 0, 0, 0));
  __m256i last = load (text - 1);
  __m256i sum = _mm256_add_epi8 (_mm256_shuffle_epi8 (ones, last),
                                 _mm256_shuffle_epi8 (tens, load (text - 2)));
  return _mm256_and_si256 (sum, above (last, '0' - 1));
}

AVX2 static ALWAYS_INLINE uint16_t *
keep (uint16_t *entry, __m128i values, uint32_t set)
{
  _mm_storeu_si128 ((void *)entry, _mm_shuffle_epi8 (values, packing[set]));
  return entry + _mm_popcnt_u32 (set);
}

/* Append the values before the ENDS among the 32 bytes at TEXT.  */
AVX2 static ALWAYS_INLINE uint16_t *
convert (uint16_t *entry, const unsigned char *text, uint32_t ends)
{
  __m256i has_two
      = above (_mm256_min_epi8 (load (text - 1), load (text - 2)), '0' - 1);
  __m256i low = two_digits (text);
  __m256i high = _mm256_and_si256 (two_digits (text - 2), has_two);

  const __m256i weights = _mm256_set1_epi16 (100 << 8 | 1);
  __m256i even
      = _mm256_maddubs_epi16 (_mm256_unpacklo_epi8 (low, high), weights);
  __m256i odd
      = _mm256_maddubs_epi16 (_mm256_unpackhi_epi8 (low, high), weights);
  entry = keep (entry, _mm256_castsi256_si128 (even), ends & 0xff);
  entry = keep (entry, _mm256_castsi256_si128 (odd), ends >> 8 & 0xff);
  entry = keep (entry, _mm256_extracti128_si256 (even, 1), ends >> 16 & 0xff);
  return keep (entry, _mm256_extracti128_si256 (odd, 1), ends >> 24);
}

AVX2 struct plain_run
plain_scan_avx2 (const unsigned char *text, size_t size,
                 uint16_t entries[PLAIN_ROOM])
{
  static bool prepared;
  if (!prepared)
    make_packing ();
  prepared = true;

  uint64_t in_second = 0;
  uint16_t *entry = entries;
  size_t at = 0;
  for (bool more = true; more;)
    {
      uint64_t ends;
      uint64_t faults = check (text + at, &in_second, &ends);
      size_t good = STEP;
      if (faults || size - at <= STEP)
        {
          good = _tzcnt_u64 (faults) < size - at ? _tzcnt_u64 (faults)
                                                 : size - at;
          ends = _bzhi_u64 (ends, (unsigned)good);
          more = false;
        }
      entry = convert (entry, text + at, (uint32_t)ends);
      entry = convert (entry, text + at + 32, (uint32_t)(ends >> 32));
      at += good;
    }

  /* Take back the line that was not finished.  */
  for (; at > 0 && text[at - 1] != '\n'; at--)
    entry -= text[at - 1] == ' ' || text[at - 1] == '\r';
  return (struct plain_run){ at, (size_t)(entry - entries) };
}
