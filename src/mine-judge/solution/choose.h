/* Choosing the best program of a solution.  Only a folder can have several.

   First each program runs until its first failure, and one that has none ends
   the search.  If there is no such program, the tests are counted.  The best
   passes most; among equals, its output is right for longest; and then it is
   the largest.  */

#ifndef MINE_JUDGE_SOLUTION_CHOOSE_H
#define MINE_JUDGE_SOLUTION_CHOOSE_H

#include "mine-judge/solution/judge.h"

/* A program, and how it has done on the tests.  */
struct entrant
{
  struct trial trial;
  /* It has run the first so many tests, and passed so many of those.  */
  size_t tests_run, passed;
  /* The first test that failed, or null; and how.  */
  const struct test *failed;
  struct failure failure;
  /* The right rows of its output, over all tests up to that failure.  */
  uintmax_t right_rows;
};

/* Starts zeroed.  */
struct choice
{
  struct folder folder;
  const struct test *tests;
  size_t test_count;
  /* Of struct entrant: the programs that have been tried.  */
  struct vector entrants;
  /* The winner.  But if none has passed, and trouble has kept one from being
     judged, it is that one, as it might have been better.  */
  struct entrant *best;
};

/* Make the programs of WORDS: a source, a folder, or a program and its
   arguments.  Choose the best on the COUNT TESTS.  FOR_MARK, the best is run
   on them all even if there is no choice, and no program is looked for in
   PATH.  */
void choice_make (struct choice *choice, char *const *words,
                  const struct run_rules *rules, const struct test *tests,
                  size_t count, bool for_mark);

/* Remove the programs' files.  All else stays in CHOICE.  */
void choice_finish (struct choice *choice);

/* As the table of marks writes it.  */
const char *choice_verdict (const struct entrant *entrant);

static inline struct entrant *
choice_entrant (const struct choice *choice, size_t index)
{
  return (struct entrant *)choice->entrants.items + index;
}

#endif
