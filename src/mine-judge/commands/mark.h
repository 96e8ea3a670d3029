/* Marking one solution: its row in the table, and its report.  */

#ifndef MINE_JUDGE_COMMANDS_MARK_H
#define MINE_JUDGE_COMMANDS_MARK_H

#include "command/app.h"
#include "mine-judge/solution/rules.h"

extern const char mark_header[];

/* Mark the solution NAME.  If it gets a verdict, write its row to standard
   output, and then its report to REPORT, if that is not null.  Trouble is
   either the verdict "??", or none at all.  */
enum status mark_solution (char *name, const struct run_rules *rules,
                           struct sink *report);

/* Likewise, but give it the verdict "??" with the translated MESSAGE, which is
   allocated.  */
enum status mark_refuse (const char *name, const struct run_rules *rules,
                         char *message, struct sink *report);

#endif
