/* Eight bytes as one word, the first byte lowest, on a CPU of either byte
   order.  Compilers turn each function into a single load or store.  */

#ifndef SUPPORT_BYTES_H
#define SUPPORT_BYTES_H

#include <stdint.h>

/* A word with BYTE in each of its bytes.  */
#define EACH_BYTE(byte) (UINT64_C (0x0101010101010101) * (byte))

static inline uint64_t
bytes_load (const unsigned char *from)
{
  return (uint64_t)from[0] | (uint64_t)from[1] << 8 | (uint64_t)from[2] << 16
         | (uint64_t)from[3] << 24 | (uint64_t)from[4] << 32
         | (uint64_t)from[5] << 40 | (uint64_t)from[6] << 48
         | (uint64_t)from[7] << 56;
}

static inline void
bytes_store (char *to, uint64_t word)
{
  to[0] = (char)word;
  to[1] = (char)(word >> 8);
  to[2] = (char)(word >> 16);
  to[3] = (char)(word >> 24);
  to[4] = (char)(word >> 32);
  to[5] = (char)(word >> 40);
  to[6] = (char)(word >> 48);
  to[7] = (char)(word >> 56);
}

#endif
