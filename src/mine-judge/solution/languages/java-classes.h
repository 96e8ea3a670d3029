/* The classes of a Java source, and the class files that javac makes of
   them.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGES_JAVA_CLASSES_H
#define MINE_JUDGE_SOLUTION_LANGUAGES_JAVA_CLASSES_H

#include "mine-judge/util/memory.h"

/* What a source declares.  Starts zeroed.  */
struct java_classes
{
  /* As a path with a slash after each part, such as "game/io/"; or "".  It has
     no dot, so it leads out of no folder.  */
  char *package;
  /* Sorted words: the classes that are within no other.  */
  struct vector names;
};

/* Fill CLASSES from TEXT, which is as code.h has it.  The caller frees both
   members.  */
void java_classes_read (struct java_classes *classes, struct slice text);

/* Whether the file CLASS_FILE exists, and was made from a source that javac
   knew as SOURCE.  */
bool java_class_is_from (const char *class_file, const char *source);

/* The full name of the class to run, or an empty one.  It is in
   PACKAGE below the folder WORKSPACE, is from SOURCE, and has a method "main".
   Of several, it is the one that SOURCE is named for, or else Main.  */
struct short_string java_class_find_main (const char *workspace,
                                          const char *package,
                                          const char *source);

#endif
