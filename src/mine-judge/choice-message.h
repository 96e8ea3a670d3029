/* Saying which files of a solution were judged.  */

#ifndef MINE_JUDGE_CHOICE_MESSAGE_H
#define MINE_JUDGE_CHOICE_MESSAGE_H

#include "mine-judge/solution/choose.h"

/* What the user must know of the files that were judged, as a new message; or
   null.  The best program has ended with FAILURE, unless it was not built.  */
char *choice_message (const struct choice *choice,
                      const struct failure *failure);

#endif
