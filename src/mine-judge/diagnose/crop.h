/* Making the board of a test case smaller.  */

#ifndef MINE_JUDGE_DIAGNOSE_CROP_H
#define MINE_JUDGE_DIAGNOSE_CROP_H

#include "mine-judge/util/batch.h"

/* COUNT rows from ROW on, and as many columns from COLUMN on.  */
struct crop
{
  size_t row, column, count;
  /* Those go, and the rest close up; otherwise only those stay.  */
  bool removes;
};

/* Make TO of FROM.  Mines go with their cells; a touch moves to the nearest
   cell that is left.  At least one cell is.  */
void crop_apply (struct crop crop, const struct testcase *from,
                 struct testcase *to);

#endif
