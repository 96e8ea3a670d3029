/* A solution that is given as a program or a script, and not as a source.  */

#ifndef MINE_JUDGE_SOLUTION_EXECUTABLE_H
#define MINE_JUDGE_SOLUTION_EXECUTABLE_H

#include <stdbool.h>

/* Whether FILE is executable, and has a "#!" line that can be started.  */
bool executable_is_script (const char *file);

/* Whether FILE has a "#!" line that ends in CRLF.  */
bool executable_has_crlf (const char *file);

/* Say what to do if the errno ERROR has kept PROGRAM from starting, which the
   user gave as NAME.  */
void executable_advise (const char *name, const char *program, int error);

#endif
