/* The sandbox of grade.  For each solution, bubblewrap runs another
   mine-judge, which marks it as usual, and writes its row and then its report
   to standard output.  Wrapping each run instead would hide its signal, its
   time and its memory.  */

#ifndef MINE_JUDGE_SANDBOX_SANDBOX_H
#define MINE_JUDGE_SANDBOX_SANDBOX_H

#include "mine-judge/process/child.h"
#include "mine-judge/util/batch.h"

/* The folder of the tests, inside.  */
#define SANDBOX_TESTS "/run/tests"

/* See that a sandbox can be made.  False after a message, which says how to
   go on.  */
bool sandbox_check (void);

/* Run mine-judge with ARGUMENTS in a new sandbox, which shows the solution
   NAME and the COUNT TESTS, but none of the words HIDDEN; and pass on its
   messages.  Return that run; or null, after a message or a signal.  */
const struct child *sandbox_run (char *const *arguments, const char *name,
                                 const struct vector *hidden,
                                 const struct test *tests, size_t count);

/* Whether we, who were started by the name PROGRAM, are the mine-judge inside.
   No option says so, since the name of a student's folder can pass for
   one.  */
bool sandbox_is_inside (const char *program);

/* For the mine-judge inside: keep the solution, which has the same rights,
   from reading our memory or our PWD, writing our output or ending us.  */
void sandbox_protect_self (void);

#endif
