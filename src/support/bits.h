/* Counting the bits of a word.  */

#ifndef SUPPORT_BITS_H
#define SUPPORT_BITS_H

#include <stddef.h>
#include <stdint.h>

#include "support/attributes.h"
#include "support/bytes.h"

static ALWAYS_INLINE size_t
bits_count (uint64_t word)
{
#ifdef BUILDING_AVX2
  return (size_t)__builtin_popcountll (word);
#else
  word -= word >> 1 & EACH_BYTE (0x55);
  word = (word & EACH_BYTE (0x33)) + (word >> 2 & EACH_BYTE (0x33));
  word = (word + (word >> 4)) & EACH_BYTE (0x0f);
  return (size_t)(word * EACH_BYTE (1) >> 56);
#endif
}

/* The index of the lowest set bit of WORD, which must not be 0.  */
static ALWAYS_INLINE size_t
bits_lowest (uint64_t word)
{
#ifdef __GNUC__
  return (size_t)__builtin_ctzll (word);
#else
  return bits_count (~word & (word - 1));
#endif
}

/* The same for the highest.  */
static ALWAYS_INLINE size_t
bits_highest (uint64_t word)
{
#ifdef __GNUC__
  return (size_t)(63 - __builtin_clzll (word));
#else
  size_t index = 0;
  while (word >>= 1)
    index++;
  return index;
#endif
}

#endif
