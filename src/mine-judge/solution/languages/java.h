/* Building a Java program, whatever its files and folders are called.

   javac wants files that are named for their classes, in folders that are
   named for their packages.  So it gets symbolic links, in the workspace.  It
   is given the main source, and loads what that needs from a tree of links to
   the nearest folder of each package.  For a class that it then misses, it is
   given the nearest source that declares it, and runs again.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGES_JAVA_H
#define MINE_JUDGE_SOLUTION_LANGUAGES_JAVA_H

#include "mine-judge/solution/program.h"

/* As language.h describes it.  */
int java_build (struct program *program);

#endif
