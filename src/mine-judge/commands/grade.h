/* The command "grade": a table with a row for each solution, and a folder with
   a report for each.  */

#ifndef MINE_JUDGE_COMMANDS_GRADE_H
#define MINE_JUDGE_COMMANDS_GRADE_H

#include "mine-judge/options.h"

enum status grade_run (const struct judge_options *options);

#endif
