/* The temporary folder in which one solution is built and run.  There is one
   at a time, and signals are held for as long as it exists.  */

#ifndef MINE_JUDGE_PROCESS_WORKSPACE_H
#define MINE_JUDGE_PROCESS_WORKSPACE_H

#include <stdbool.h>

/* The most folders that nftw may hold open in it.  */
enum
{
  WORKSPACE_OPEN_FOLDERS = 8
};

/* False after a message.  */
bool workspace_open (void);

/* Remove the folder with all that is in it.  */
void workspace_close (void);

/* Its absolute name.  */
const char *workspace_folder (void);

#endif
