/* The fast scan with AVX2, 32 bytes a step and without a branch on the text.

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
  STEP = 32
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

AVX2 static ALWAYS_INLINE __m256i
table_of (const char bytes[16])
{
  return _mm256_broadcastsi128_si256 (_mm_loadu_si128 ((const void *)bytes));
}

AVX2 static ALWAYS_INLINE __m256i
equal (__m256i bytes, char byte)
{
  return _mm256_cmpeq_epi8 (bytes, _mm256_set1_epi8 (byte));
}

AVX2 static ALWAYS_INLINE uint32_t
mask_of (__m256i truths)
{
  return (uint32_t)_mm256_movemask_epi8 (truths);
}

/* Which bytes at TEXT follow COUNT digits.  Earlier bytes have been checked,
   so any of them that is above '/' is a digit.  */
AVX2 static ALWAYS_INLINE __m256i
after_digits (const unsigned char *text, int count)
{
  __m256i least = load (text - 1);
#pragma GCC unroll 4
  for (int back = 2; back <= count; back++)
    least = _mm256_min_epi8 (least, load (text - back));
  return above (least, '0' - 1);
}

/* Return a mask whose lowest bit is the first byte at TEXT that spoils its
   line, or 0.  Set *ENDS to the bytes that yield an entry: the spaces, and the
   first byte of each line end.  *IN_SECOND tells, from step to step, whether a
   space has come and its line not yet ended.  */
AVX2 static ALWAYS_INLINE uint32_t
check (const unsigned char *text, uint32_t *in_second, uint32_t *ends)
{
  /* Indexed by the low half of a byte: the only byte, besides '0', that a
     plain line has with that half.  */
  const __m256i allowed = table_of (" 123456789\n\0\0\r\0");
  __m256i bytes = load (text);
  __m256i digits = above (bytes, '0' - 1);
  __m256i after_return = equal (load (text - 1), '\r');
  __m256i after_digit = after_digits (text, 1);

  __m256i is_space = equal (bytes, ' ');
  __m256i fine
      = _mm256_cmpeq_epi8 (_mm256_shuffle_epi8 (allowed, bytes), bytes)
        | (equal (bytes, '0') & after_digit);
  __m256i spoiled = (digits & after_digits (text, PLAIN_MOST_DIGITS))
                    | (after_return & ~equal (bytes, '\n'));
  uint32_t spaces = mask_of (is_space);
  *ends = ~mask_of (digits | after_return);
  uint32_t number_ends = *ends & mask_of (after_digit);
  uint32_t pair_ends = number_ends & ~spaces;

  /* The subtraction sets every bit from a space up to the end of its pair.
     So the ends that follow those bits must be just the ends of pairs.  */
  uint32_t second = pair_ends - spaces - *in_second;
  uint32_t ends_of_second = (second << 1 | *in_second) & *ends;
  *in_second = second >> (STEP - 1);
  return ~mask_of (fine & ~spoiled) | (spaces & ~number_ends)
         | (ends_of_second ^ pair_ends);
}

/* For each byte at TEXT, the two bytes before it as a number.  */
AVX2 static ALWAYS_INLINE __m256i
two_digits (const unsigned char *text)
{
  /* Indexed by the low half of a byte, these give 0 for space, CR and LF.  */
  const __m256i ones
      = table_of ((const char[16]){ 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 });
  const __m256i tens
      = table_of ((const char[16]){ 0, 10, 20, 30, 40, 50, 60, 70, 80, 90 });
  return _mm256_add_epi8 (_mm256_shuffle_epi8 (ones, load (text - 1)),
                          _mm256_shuffle_epi8 (tens, load (text - 2)));
}

/* Of the eight values in each half of VALUES, move those of a set to the
   front.  */
AVX2 static ALWAYS_INLINE __m256i
pack (__m256i values, uint32_t low_set, uint32_t high_set)
{
  return _mm256_shuffle_epi8 (
      values,
      _mm256_inserti128_si256 (_mm256_castsi128_si256 (packing[low_set]),
                               packing[high_set], 1));
}

/* Append the values before the ENDS among the bytes at TEXT.  */
AVX2 static ALWAYS_INLINE uint16_t *
convert (uint16_t *entry, const unsigned char *text, uint32_t ends)
{
  const __m256i weights = _mm256_set1_epi16 (100 << 8 | 1);
  __m256i low = two_digits (text) & after_digits (text, 1);
  __m256i high = two_digits (text - 2) & after_digits (text, 3);
  __m256i even
      = pack (_mm256_maddubs_epi16 (_mm256_unpacklo_epi8 (low, high), weights),
              ends & 0xff, ends >> 16 & 0xff);
  __m256i odd
      = pack (_mm256_maddubs_epi16 (_mm256_unpackhi_epi8 (low, high), weights),
              ends >> 8 & 0xff, ends >> 24);

  _mm_storeu_si128 ((void *)entry, _mm256_castsi256_si128 (even));
  _mm_storeu_si128 ((void *)(entry + _mm_popcnt_u64 (ends & 0xff)),
                    _mm256_castsi256_si128 (odd));
  _mm_storeu_si128 ((void *)(entry + _mm_popcnt_u64 (ends & 0xffff)),
                    _mm256_extracti128_si256 (even, 1));
  _mm_storeu_si128 ((void *)(entry + _mm_popcnt_u64 (ends & 0xffffff)),
                    _mm256_extracti128_si256 (odd, 1));
  return entry + _mm_popcnt_u64 (ends);
}

AVX2 struct plain_run
plain_scan_avx2 (const unsigned char *text, size_t size,
                 uint16_t entries[PLAIN_ROOM])
{
  static bool prepared;
  if (!prepared)
    make_packing ();
  prepared = true;

  const unsigned char *const end = text + size;
  const unsigned char *at = text;
  uint16_t *entry = entries;
  uint32_t in_second = 0;
  uint32_t ends;
  uint32_t faults;
  for (; (faults = check (at, &in_second, &ends)) == 0 && at + STEP < end;
       at += STEP)
    entry = convert (entry, at, ends);

  size_t good = _tzcnt_u32 (faults);
  if (good > (size_t)(end - at))
    good = (size_t)(end - at);
  entry = convert (entry, at, _bzhi_u32 (ends, (unsigned)good));

  /* Take back the line that was not finished.  */
  for (at += good; at[-1] != '\n'; at--)
    entry -= at[-1] == ' ' || at[-1] == '\r';
  return (struct plain_run){ (size_t)(at - text), (size_t)(entry - entries) };
}
