/* Saying why a pair of judge input cannot be taken.  Each function sets the
   fault of the reading, with notes on the likely cause, and returns false.  */

#ifndef INPUT_JUDGE_REFUSALS_H
#define INPUT_JUDGE_REFUSALS_H

#include "input/blame.h"

/* HEADER, which scanning gave with RESULT, starts no possible case.  */
COLD bool judge_refuse_header (const struct blame *blame,
                               const struct lines *lines,
                               enum pair_result result,
                               const struct pair *header);

/* The same for PAIR, number INDEX of its case, counted from 0.  */
COLD bool judge_refuse_cell (const struct blame *blame,
                             const struct lines *lines,
                             enum pair_result result, const struct pair *pair,
                             uint32_t index);

/* For --strict: the blank lines before PAIR are more than ALLOWED.  */
COLD bool judge_refuse_blank_line (struct reading *reading,
                                   const struct pair *pair, uintmax_t allowed);

#endif
