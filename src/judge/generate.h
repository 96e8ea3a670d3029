/* Random cases, mixed to find mistakes.  */

#ifndef JUDGE_GENERATE_H
#define JUDGE_GENERATE_H

#include "judge/random.h"
#include "judge/testcase.h"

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
