/* What javac and java need to be told, whatever the files are called.  */

#ifndef MINE_JUDGE_SOLUTION_JAVA_H
#define MINE_JUDGE_SOLUTION_JAVA_H

#include "mine-judge/solution/recipe.h"

/* Before the build: javac is particular about the names of files, so give it
   links to the sources, in the workspace.  */
void java_link_sources (struct recipe *recipe);

/* If ERRORS, from javac, ask for another encoding or for a file that is named
   for its public class, see to that.  Return whether to build again.  */
bool java_amend (struct recipe *recipe, struct slice errors);

/* After the build: make the program the class with the method "main" that is
   from the first source, which is in PACKAGE.  Of several, that is Main; but if
   the source IS_ALONE in its folder, the one that it is named for.  */
void java_find_main (struct recipe *recipe, const char *package,
                     bool is_alone);

/* In the ERRORS of javac or of a run, put the user's files for the links.  */
void java_restore_names (const struct recipe *recipe, struct vector *errors);

#endif
