/* Processes that a solution started, and that left its process group.  Only
   Linux lets us find them; elsewhere these functions do nothing.  */

#ifndef MINE_JUDGE_RUN_ORPHANS_H
#define MINE_JUDGE_RUN_ORPHANS_H

/* From now on, become the parent of descendants that lose theirs.  */
void orphans_adopt (void);

/* Kill and reap all that were adopted.  No other child may be alive.  */
void orphans_kill (void);

#endif
