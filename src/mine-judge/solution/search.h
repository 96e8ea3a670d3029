/* Trying the programs of a folder: each is built, and run on the tests.

   "The word" is the string "oops!", which every solution must print.  The
   programs nearest to the files with it are tried first, all equally near ones
   together.  The search stops when each such file is used, and a program
   passes as many tests as one without the word could.  So other exercises and
   libraries are mostly never built.

   Without a sandbox, a script that tidies up could delete the user's files.
   So unless the solution is for a mark, only programs with exactly "oops!" are
   run, or else the folder's only program.  The others are left out.  For a
   mark, those that are all the starter's are left out instead.  */

#ifndef MINE_JUDGE_SOLUTION_SEARCH_H
#define MINE_JUDGE_SOLUTION_SEARCH_H

#include "mine-judge/solution/program.h"

/* The most programs of one folder that are tried.  */
enum
{
  MOST_PROGRAMS = 200
};

/* Add the programs to SOLUTION.  False if there are too many to try.  A score
   is complete as far as is needed to tell which program passes most tests.  */
bool search_programs (struct solution *solution);

#endif
