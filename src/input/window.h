/* Finding bytes of a kind among 64 at once, for the two fast scans.  Bit K of
   a result stands for the byte AT[K].  All 64 bytes must be readable.  */

#ifndef INPUT_WINDOW_H
#define INPUT_WINDOW_H

#include "support/bits.h"
#include "support/cpu.h"

enum
{
  WINDOW = 64
};

/* The bits of the first SIZE bytes.  */
static inline uint64_t
window_first (size_t size)
{
  return size < WINDOW ? (UINT64_C (1) << size) - 1 : UINT64_MAX;
}

/* The bits below the lowest of STOPS.  */
static inline uint64_t
window_before (uint64_t stops)
{
  return (stops - 1) & ~stops;
}

#ifdef BUILDING_AVX2

# include <immintrin.h>

KERNEL_TARGET static ALWAYS_INLINE __m256i
window_load (const unsigned char *at)
{
  return _mm256_loadu_si256 ((const void *)at);
}

KERNEL_TARGET static ALWAYS_INLINE uint64_t
window_join (__m256i low, __m256i high)
{
  return (uint32_t)_mm256_movemask_epi8 (low)
         | (uint64_t)(uint32_t)_mm256_movemask_epi8 (high) << 32;
}

KERNEL_TARGET static ALWAYS_INLINE uint64_t
window_equal (const unsigned char *at, unsigned char byte)
{
  const __m256i wanted = _mm256_set1_epi8 ((char)byte);
  return window_join (_mm256_cmpeq_epi8 (window_load (at), wanted),
                      _mm256_cmpeq_epi8 (window_load (at + 32), wanted));
}

/* The bytes that are the same at OTHER.  */
KERNEL_TARGET static ALWAYS_INLINE uint64_t
window_same (const unsigned char *at, const unsigned char *other)
{
  return window_join (
      _mm256_cmpeq_epi8 (window_load (at), window_load (other)),
      _mm256_cmpeq_epi8 (window_load (at + 32), window_load (other + 32)));
}

/* Those of BITS that are WANTED, moved together.  */
KERNEL_TARGET static ALWAYS_INLINE uint64_t
window_pick (uint64_t bits, uint64_t wanted)
{
  return _pext_u64 (bits, wanted);
}

KERNEL_TARGET static ALWAYS_INLINE uint64_t
window_digits (const unsigned char *at)
{
  /* The addition makes the digits the ten largest signed bytes.  */
  const __m256i shift = _mm256_set1_epi8 (INT8_MAX - '9');
  const __m256i limit = _mm256_set1_epi8 (INT8_MAX - 10);
  return window_join (
      _mm256_cmpgt_epi8 (_mm256_add_epi8 (window_load (at), shift), limit),
      _mm256_cmpgt_epi8 (_mm256_add_epi8 (window_load (at + 32), shift),
                         limit));
}

#else

/* The bytes whose exclusive or with BASE, or else with the bytes at OTHER, is
   less than COUNT.  */
static ALWAYS_INLINE uint64_t
window_near (const unsigned char *at, const unsigned char *other,
             unsigned base, unsigned count)
{
  uint64_t others = 0;
# pragma GCC unroll 8
  for (size_t done = 0; done < WINDOW; done += 8)
    {
      /* The addition carries into the top bit of each byte that is too large.
         The multiplication gathers those eight bits in the top byte.  */
      uint64_t word = bytes_load (at + done)
                      ^ (other ? bytes_load (other + done) : EACH_BYTE (base));
      word |= (word & EACH_BYTE (0x7f)) + EACH_BYTE (0x80 - count);
      others
          |= ((word & EACH_BYTE (0x80)) * UINT64_C (0x0002040810204081) >> 56)
             << done;
    }
  return ~others;
}

static ALWAYS_INLINE uint64_t
window_equal (const unsigned char *at, unsigned char byte)
{
  return window_near (at, NULL, byte, 1);
}

static ALWAYS_INLINE uint64_t
window_same (const unsigned char *at, const unsigned char *other)
{
  return window_near (at, other, 0, 1);
}

static ALWAYS_INLINE uint64_t
window_pick (uint64_t bits, uint64_t wanted)
{
  bits &= wanted;
  const uint64_t lowest = wanted & -wanted;
  /* The wanted bits may have no gaps.  */
  if (bits && !((wanted + lowest) & wanted))
    return bits >> bits_lowest (wanted);
  uint64_t picked = 0;
  for (; bits; bits &= bits - 1)
    picked |= UINT64_C (1) << bits_count (wanted & window_before (bits));
  return picked;
}

static ALWAYS_INLINE uint64_t
window_digits (const unsigned char *at)
{
  return window_near (at, NULL, '0', 10);
}

#endif

#endif
