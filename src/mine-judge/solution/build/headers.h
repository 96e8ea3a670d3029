/* Where a source of C or C++ gets its headers from.

   The compiler searches each of the student's folders that is named "include".
   Any other file is offered only under a name that the compiler has not found,
   so that it hides no header of the system.  For that we write a stub: for
   "board.h", a file of that name whose one line includes inc/Board.h.  Unlike
   a symbolic link, a stub lets the real header find its neighbours.  */

#ifndef MINE_JUDGE_SOLUTION_BUILD_HEADERS_H
#define MINE_JUDGE_SOLUTION_BUILD_HEADERS_H

#include "mine-judge/solution/list.h"

/* Starts zeroed.  All are words.  */
struct headers
{
  /* The folders for the option -I.  */
  struct vector folders;
  /* For each stub: the name that was not found, the stub as the compiler calls
     it, and the student's file.  */
  struct vector names, stubs, files;
};

/* Add the folders of FOLDER that are named "include", nearest to SOURCE
   first.  */
void headers_start (struct headers *headers, const struct folder *folder,
                    const struct source_file *source);

/* The compiler has not found NAME for SOURCE.  Make a stub for the nearest
   file of FOLDER whose path ends with that name, in either letter case.
   Return whether there is a new stub.  */
bool headers_supply (struct headers *headers, struct folder *folder,
                     const struct source_file *source, const char *name);

/* In a compiler's MESSAGES, leave no trace of the stubs.  */
void headers_restore_names (const struct headers *headers,
                            const struct folder *folder,
                            struct vector *messages);

void headers_free (struct headers *headers);

#endif
