/* Finding the classes of a Java solution, whatever its file is called.  */

#ifndef MINE_JUDGE_SOLUTION_JAVA_H
#define MINE_JUDGE_SOLUTION_JAVA_H

#include "mine-judge/slice.h"

/* If ERRORS, from javac, say that a public class needs a file of its name:
   that name, as a new string.  Else null.  */
char *java_wanted_class (struct slice errors);

/* *NAME is an allocated string: the class that is likely to have the method
   "main".  Replace it by the full name of a compiled class in FOLDER that does
   have it, preferring that class, and then "Main".  */
void java_find_main (const char *folder, char **name);

#endif
