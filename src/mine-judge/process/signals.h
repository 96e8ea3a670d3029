/* Holding signals back while there are processes and files to clean up.  */

#ifndef MINE_JUDGE_PROCESS_SIGNALS_H
#define MINE_JUDGE_PROCESS_SIGNALS_H

#include <signal.h>
#include <stdbool.h>
#include <sys/types.h>

/* From now on, Ctrl-C, Ctrl-Z and the like come in only during a wait with the
   mask below, and are then only noted.  */
void signals_hold (void);

/* Undo one signals_hold.  After the last, let them in again, and die if one
   that was noted would have ended us.  */
void signals_release (void);

/* The mask for a wait.  */
const sigset_t *signals_usual_mask (void);

/* Whether a signal has asked us to end.  */
bool signals_interrupted (void);

/* If Ctrl-Z has been noted, stop together with the process GROUP, and return
   when we are continued.  */
void signals_pause_with (pid_t group);

#endif
