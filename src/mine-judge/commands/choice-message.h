/* Telling the user of the choice among a solution's files.  Each function
   that returns a string makes a new message, or null if there is none.  */

#ifndef MINE_JUDGE_COMMANDS_CHOICE_MESSAGE_H
#define MINE_JUDGE_COMMANDS_CHOICE_MESSAGE_H

#include "mine-judge/solution/choose.h"

/* Why the CHOICE in SOLUTION has the verdict "??", and what settles it.  */
char *choice_message_doubt (const struct solution *solution,
                            const struct choice *choice);

/* The files that PROGRAM was built from, and the other programs with their
   verdicts, if it is a folder's.  */
char *choice_message_files (const struct program *program);

/* That PROGRAM, a lone file, seems to need others.  It has ended with FAILURE,
   unless it was not built.  */
char *choice_message_alone (const struct program *program,
                            const struct failure *failure);

/* Write MESSAGE to REPORT unless that is null, and free it.  */
void choice_message_write (char *message, struct sink *report);

/* Likewise, but first to standard error.  */
void choice_message_tell (char *message, struct sink *report);

#endif
