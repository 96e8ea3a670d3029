/* Random cases, mixed to find mistakes.  */

#ifndef MINE_JUDGE_GENERATE_GENERATOR_H
#define MINE_JUDGE_GENERATE_GENERATOR_H

#include "mine-judge/generate/random.h"
#include "mine-judge/batch.h"

/* A density is in thousandths of a percent.  */
enum
{
  DENSITY_FULL = 100000,
  DENSITY_MIXED = -1
};

struct generator
{
  struct random random;
  size_t least_side, most_side;
  int32_t density;
};

/* Make the next case.  It depends on nothing but GENERATOR.  */
void generate_case (struct generator *generator, struct testcase *testcase);

#endif
