/* Choosing the best program of a solution: the one that passes most tests, and
   among equals the largest.  Only a folder can have several.  */

#ifndef MINE_JUDGE_CHOICE_H
#define MINE_JUDGE_CHOICE_H

#include "mine-judge/solution/trial.h"

/* A program, and how it did on the tests.  */
struct entrant
{
  struct trial trial;
  size_t passed;
  /* The first test that failed, or null; and how.  */
  const struct test *failed;
  struct failure failure;
};

/* Starts zeroed, and keeps its memory from one solution to the next.  */
struct choice
{
  struct folder folder;
  /* One for each of the folder's starts that was tried.  */
  struct entrant entrants[FOLDER_MOST_STARTS];
  size_t count;
  /* If trouble has kept one from being judged that might be better, this is
     it.  */
  struct entrant *best;
};

/* Make the programs of WORDS: a source, a folder, or a program and its
   arguments.  Run them on the COUNT TESTS until one passes all.  FOR_MARK, a
   lone program is run too, and is not looked for in PATH.  */
void choice_make (struct choice *choice, char *const *words,
                  const struct run_rules *rules, const struct test *tests,
                  size_t count, bool for_mark);

/* Remove the programs' files.  All else stays in CHOICE.  */
void choice_finish (struct choice *choice);

/* As the table of marks writes it.  */
const char *choice_verdict (const struct entrant *entrant);

#endif
