/* Temporary folders.  Signals are held for as long as one exists, and any that
   is left is removed on exit.  */

#ifndef MINE_JUDGE_PROCESS_WORKSPACE_H
#define MINE_JUDGE_PROCESS_WORKSPACE_H

/* The absolute name of a new folder in TMPDIR, or null after a message.  */
const char *workspace_open (void);

/* The same within the absolute PARENT, or null with errno set.  */
const char *workspace_open_in (const char *parent);

/* Remove FOLDER with all that is in it, and free the name.  FOLDER is a result
   of one of the above; if it is null, do nothing.  */
void workspace_close (const char *folder);

/* The descriptor of a new file in FOLDER, or -1 with errno set.  The file has
   no name, so nobody can put something else in its place.  */
int workspace_nameless_file (const char *folder);

#endif
