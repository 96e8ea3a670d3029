/* What javac and java need to be told, whatever the files are called.  */

#ifndef MINE_JUDGE_SOLUTION_BUILD_JAVA_H
#define MINE_JUDGE_SOLUTION_BUILD_JAVA_H

#include "mine-judge/solution/sources.h"

/* As language.h describes it.  The program is the name of a class.
   With REACH_NEEDED, its own package comes only from its own folder.  */
int java_build (struct sources *sources, struct recipe *recipe,
                struct child *child);

/* In the ERRORS of javac or of a run, put the user's files for the links.  */
void java_restore_names (const struct recipe *recipe, struct vector *errors);

#endif
