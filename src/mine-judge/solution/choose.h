/* Choosing the program of a solution that is marked: the one that the student
   handed in.  Only a folder can have several.

   That is the version that passes most tests, unless it has a rival.  A rival
   is anything that the student may have meant instead, and that would give
   another mark.  No clock takes part in the choice.  */

#ifndef MINE_JUDGE_SOLUTION_CHOOSE_H
#define MINE_JUDGE_SOLUTION_CHOOSE_H

#include "mine-judge/solution/program.h"

enum choice_result
{
  CHOICE_MADE,
  /* These three give the verdict "??".  */
  CHOICE_HAS_RIVALS,
  CHOICE_HAS_NO_SOURCE,
  CHOICE_IS_TOO_LARGE,
  /* No fault of the solution's, and a message has said what it is.  */
  CHOICE_TROUBLE
};

enum rival_kind
{
  /* The main source of a version that passes fewer tests, but some.  */
  RIVAL_VERSION,
  /* A file with the word that no version with the best mark uses.  */
  RIVAL_OOPS,
  /* One of several files among which a build had to choose.  */
  RIVAL_SUPPLIER,
  RIVAL_KINDS
};

struct choice
{
  struct solution solution;
  enum choice_result result;
  /* For CHOICE_MADE; and for CHOICE_HAS_RIVALS, the best so far.  */
  struct program *best;
  /* For CHOICE_HAS_RIVALS: the files of each kind.  */
  struct vector rivals[RIVAL_KINDS];
};

/* Make the programs of WORDS: a source, a folder, or an executable and its
   arguments.  Choose one on the COUNT TESTS.  FOR_MARK, that is run on them
   all even if there is no choice, and no executable is looked for in PATH.  */
void choose (struct choice *choice, char *const *words,
             const struct run_rules *rules, const struct test *tests,
             size_t count, bool for_mark);

/* Remove the programs' files.  All else stays in CHOICE.  */
void choice_remove_files (struct choice *choice);

/* Remove them, if they are still there, and free its memory.  */
void choice_free (struct choice *choice);

#endif
