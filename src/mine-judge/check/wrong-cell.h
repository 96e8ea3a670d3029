/* Explaining one wrong cell: why the right one is right, and the cells around
   it.  */

#ifndef MINE_JUDGE_CHECK_WRONG_CELL_H
#define MINE_JUDGE_CHECK_WRONG_CELL_H

#include "mine-judge/check/explain.h"

/* The line of DIFFERENCE is as long as its row, and has FOUND at CELL.  */
void explain_wrong_cell (FILE *reason, const struct difference *difference,
                         struct cell cell, char found);

#endif
