/* Marking one solution: its row in the table, and its report.  */

#ifndef MINE_JUDGE_MARK_H
#define MINE_JUDGE_MARK_H

#include "command/app.h"
#include "mine-judge/batch.h"
#include "mine-judge/solution/rules.h"

extern const char mark_header[];

/* Run the solution NAME on the COUNT TESTS.  Unless there is trouble, write
   its row to standard output, and then its report to REPORT, if that is not
   null.  */
enum status mark_solution (char *name, const struct test *tests, size_t count,
                           const struct run_rules *rules, struct sink *report);

/* Likewise, but give it the verdict CE for the translated REASON.  */
enum status mark_refuse (const char *name, size_t count, const char *reason,
                         struct sink *report);

#endif
