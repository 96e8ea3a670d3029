/* Marking one solution: its row in the table, and its report.  */

#ifndef MINE_JUDGE_COMMANDS_MARK_H
#define MINE_JUDGE_COMMANDS_MARK_H

#include "command/app.h"
#include "mine-judge/solution/rules.h"
#include "mine-judge/util/batch.h"

struct mark
{
  /* Trouble is either the verdict "??", which has a row and a report, or no
     verdict at all.  */
  enum status status;
  bool has_row;
};

#define MARK_NONE ((struct mark){ STATUS_TROUBLE, false })

extern const char mark_header[];

/* Run the solution NAME on the COUNT TESTS.  If it gets a verdict, write its
   row to standard output, and then its report to REPORT, if that is not
   null.  */
struct mark mark_solution (char *name, const struct test *tests, size_t count,
                           const struct run_rules *rules, struct sink *report);

/* Likewise, but give it the verdict "??" with the translated MESSAGE, which is
   allocated.  */
struct mark mark_refuse (const char *name, size_t count, char *message,
                         struct sink *report);

#endif
