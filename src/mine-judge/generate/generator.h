/* Random cases, mixed to find mistakes.  */

#ifndef MINE_JUDGE_GENERATE_GENERATOR_H
#define MINE_JUDGE_GENERATE_GENERATOR_H

#include "mine-judge/generate/random.h"
#include "mine-judge/util/batch.h"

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
  /* If not 0, the boards have this many columns, whatever their rows.  */
  size_t columns;
  int32_t density;
  /* Exactly so many mines, which must fit, and a safe touch if there is
     one.  */
  bool has_mine_count;
  size_t mine_count;
};

/* Make the next case.  It depends on nothing but GENERATOR.  */
void generate_case (struct generator *generator, struct testcase *testcase);

#endif
