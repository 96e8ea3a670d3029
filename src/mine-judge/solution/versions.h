/* Finding the versions in a folder.

   A version is a program that has, in one of its files, a string that starts
   with "oops".  Every solution must print that word, and tools, templates and
   other exercises seldom do.  So the search starts from those files, and builds
   only programs that may use them.

   Each function adds the programs that it builds to the solution.  It takes
   files that are set aside only if TAKES_SET_ASIDE.  It returns false if there
   are too many to try.  */

#ifndef MINE_JUDGE_SOLUTION_VERSIONS_H
#define MINE_JUDGE_SOLUTION_VERSIONS_H

#include "mine-judge/solution/program.h"

/* The most programs of one folder that are built, and the most files with the
   word, or that use one such file.  */
enum
{
  MOST_PROGRAMS = 200
};

/* Find the versions of SOLUTION, and run each up to its first failure.  */
bool versions_find (struct solution *solution, bool takes_set_aside);

/* For a folder without a version: build all of its programs.  */
bool versions_build_all (struct solution *solution, bool takes_set_aside);

/* Whether one of the files of PROGRAM has the word.  */
bool versions_has_oops (const struct program *program, bool takes_set_aside);

#endif
