/* Reading what a compiler, a solution or a sanitizer wrote to standard
   error.  */

#ifndef MINE_JUDGE_SOLUTION_ERRORS_H
#define MINE_JUDGE_SOLUTION_ERRORS_H

#include "mine-judge/slice.h"
#include "mine-judge/solution/failure.h"

/* Put into the SIZE bytes at TO the FIRST and the LAST lines of TEXT, and the
   first that names a Java exception, as quotations that are safe to print.  */
void errors_excerpt (char *to, size_t size, struct slice text, size_t first,
                     size_t last);

/* If *TEXT has the report of a sanitizer, cut that off, describe it in
   FAILURE, with its line in the file SOURCE as the code, and return true.  */
bool errors_take_finding (struct slice *text, const char *source,
                          struct failure *failure);

#endif
