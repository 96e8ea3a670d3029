/* Temporary folders.  They are closed in the reverse order of their opening,
   at the latest on exit, and signals are held for as long as one exists.  */

#ifndef MINE_JUDGE_PROCESS_WORKSPACE_H
#define MINE_JUDGE_PROCESS_WORKSPACE_H

/* The absolute name of a new folder in TMPDIR, or null after a message.  */
const char *workspace_open (void);

/* The same within the absolute PARENT, or null with errno set.  */
const char *workspace_open_in (const char *parent);

/* Remove the latest folder with all that is in it.  */
void workspace_close (void);

/* The descriptor of a new file in FOLDER, or -1 with errno set.  The file has
   no name, so nobody can put something else in its place.  */
int workspace_nameless_file (const char *folder);

#endif
