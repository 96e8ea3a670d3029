/* Writing judge input, for both programs.  */

#ifndef OUTPUT_FORMATS_PAIRS_H
#define OUTPUT_FORMATS_PAIRS_H

#include "output/sink.h"
#include "solver/testcase.h"

/* What follows the last case.  */
#define PAIRS_END "0 0\n"

/* Write TESTCASE, which is square and has one touch, as --strict accepts it,
   size aside.  */
void pairs_write (struct sink *sink, const struct testcase *testcase);

#endif
