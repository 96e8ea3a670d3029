/* The commands of mine-judge.  Each does what OPTIONS say, and returns the exit
   status.  */

#ifndef MINE_JUDGE_COMMANDS_COMMANDS_H
#define MINE_JUDGE_COMMANDS_COMMANDS_H

#include "mine-judge/options.h"

/* Write random cases, the suite, or the test set.  */
int command_generate (const struct judge_options *options);

/* Write a table with a row for each solution, and a report on each.  */
int command_grade (const struct judge_options *options);

/* Search for a small input on which a solution fails.  That goes to standard
   output, and all else to standard error.  */
int command_stress (const struct judge_options *options);

/* These two are for judge systems, and follow a protocol.  */
int command_validate (const struct judge_options *options);
int command_check (const struct judge_options *options);

/* The exit status for trouble.  */
int protocol_trouble (enum protocol protocol);

/* Have a lack of memory reported as PROTOCOL reports trouble.  */
void protocol_set_memory_exit (enum protocol protocol);

#endif
