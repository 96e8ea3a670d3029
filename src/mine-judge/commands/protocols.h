/* The commands that a judge system calls, validate and check, with the
   operands, the reports and the exit statuses of each protocol.  */

#ifndef MINE_JUDGE_COMMANDS_PROTOCOLS_H
#define MINE_JUDGE_COMMANDS_PROTOCOLS_H

#include "mine-judge/options.h"

/* Each returns the exit status.  */
int protocol_validate (const struct judge_options *options);
int protocol_check (const struct judge_options *options);

/* The exit status for trouble.  */
int protocol_trouble (enum protocol protocol);

/* Have a lack of memory reported as PROTOCOL reports trouble.  */
void protocol_set_memory_exit (enum protocol protocol);

#endif
