/* Building a solution in a temporary folder, and starting it.  */

#ifndef MINE_JUDGE_SOLUTION_SOLUTION_H
#define MINE_JUDGE_SOLUTION_SOLUTION_H

#include "mine-judge/solution/compile.h"
#include "mine-judge/solution/errors.h"
#include "mine-judge/solution/sources.h"

enum build
{
  BUILD_PLAIN,
  /* With sanitizers, and with a pattern in each variable that is not set.  */
  BUILD_SANITIZED,
  BUILDS
};

/* Start the SOURCES, or else the plain command, and zero the rest.  */
struct solution
{
  struct sources sources;
  /* Words.  The command of a build that has not been made is empty.  */
  struct vector commands[BUILDS];
  struct recipe recipe;
  bool has_tried_sanitizers;
  /* The compiler's warnings, ready to be shown.  */
  struct quoted_lines warnings;
};

/* Those that return an int return 0, or the errno that kept a program from
   running: EINTR if a signal has asked us to end.  They leave what it wrote in
   CHILD.  */

/* Try to make the plain build in WORKSPACE, for a limit of MIB.  */
int solution_build (struct solution *solution, const char *workspace, long mib,
                    struct child *child);

/* After that, try to make the sanitized build, if the language has one and
   this is the first call.  */
void solution_sanitize (struct solution *solution, struct child *child);

/* Run BUILD as REQUEST says, whose launch is filled in here.  A source starts
   in an empty folder each time.  */
int solution_run (struct solution *solution, enum build build,
                  struct child_request request, struct child *child);

void solution_free (struct solution *solution);

static inline bool
solution_has (const struct solution *solution, enum build build)
{
  return solution->commands[build].count > 0;
}

#endif
