/* Random numbers that are the same on every platform: SplitMix64.

   C leaves the order of a call's arguments open, so never draw twice in one
   expression.  */

#ifndef MINE_JUDGE_GENERATE_RANDOM_H
#define MINE_JUDGE_GENERATE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* Starts as the seed.  */
struct random
{
  uint64_t state;
};

static inline uint64_t
random_next (struct random *random)
{
  uint64_t mixed = random->state += UINT64_C (0x9e3779b97f4a7c15);
  mixed = (mixed ^ mixed >> 30) * UINT64_C (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ mixed >> 27) * UINT64_C (0x94d049bb133111eb);
  return mixed ^ mixed >> 31;
}

/* From 0 to BOUND - 1.  BOUND is far below 2 to the 32nd.  */
static inline size_t
random_below (struct random *random, size_t bound)
{
  return (size_t)((random_next (random) >> 32) * bound >> 32);
}

static inline size_t
random_between (struct random *random, size_t least, size_t most)
{
  return least + random_below (random, most - least + 1);
}

#endif
