#include <config.h>

#include "mine-judge/diagnose/hints.h"

#include "support/i18n.h"

enum
{
  /* With more, the shrinking has not shown that all the cases are needed.  */
  MOST_CASES_TRIED_ALONE = 8,
  /* No right recursion on a board of this side is too deep for any
     language.  */
  SHALLOW_SIDE = 10
};

/* COUNT boards of 3 by 3, touched at the bottom right, with a mine at the top
   left or without.  They last until the next call.  */
static struct cases
small_cases (size_t count, bool with_mine)
{
  static struct batch batch;
  for (batch.count = 0; batch.count < count;)
    {
      struct testcase *testcase = batch_add (&batch);
      case_start (testcase, 3, 3, (struct cell){ 2, 2 });
      if (with_mine)
        case_add_mine (testcase, (struct cell){ 0, 0 });
    }
  return batch_cases (&batch);
}

/* What the solution does on those.  Likewise.  */
static const struct failure *
probe (struct trial *trial, size_t count, bool with_mine)
{
  static struct failure found;
  trial_run (trial, small_cases (count, with_mine), FAILURE_NONE, &found);
  return &found;
}

/* Whether FAILURE comes on two small cases, but not without their blank
   lines.  */
static bool
trips_over_blank_lines (struct trial *trial, const struct failure *failure)
{
  if (!failure_is_like (probe (trial, 2, true), failure))
    return false;
  struct failure found;
  trial_run_text (trial, small_cases (2, true),
                  "3 1\n1 1\n3 3\n3 1\n1 1\n3 3\n0 0\n", &found);
  return !trial_is_over (trial) && !failure_is_like (&found, failure);
}

static bool
lacks_answer (const struct failure *failure)
{
  return failure->kind == FAILURE_WRONG
         && failure->judgement.site == SITE_NO_ANSWER;
}

/* Whether the case after a lost one gets no answer.  */
static bool
stops_after_loss (struct trial *trial)
{
  struct batch batch = { 0 };
  struct testcase *lost = batch_add (&batch);
  case_start (lost, 3, 3, (struct cell){ 0, 0 });
  case_add_mine (lost, (struct cell){ 0, 0 });
  batch_add_copies (&batch, small_cases (1, true));
  struct failure found;
  trial_run (trial, batch_cases (&batch), FAILURE_NONE, &found);
  batch_free (&batch);
  return lacks_answer (&found) && found.judgement.case_number == 2;
}

static const char *
hint_for_missing_answer (struct trial *trial, const struct failure *failure)
{
  bool with_mine = lacks_answer (probe (trial, 1, true));
  bool without = lacks_answer (probe (trial, 1, false));
  if (with_mine && without && !failure->printed && !failure->errors[0])
    return _ (
        "The program prints nothing for other inputs either.  It must read "
        "standard\n"
        "input and write standard output: does it open a file, as freopen "
        "does?\n");
  if (without && !with_mine)
    return _ (
        "The program answers a case with mines, but not one where M = 0.  "
        "Only '0 0',\n"
        "where N is 0 too, ends the input.\n");
  if (!with_mine && lacks_answer (probe (trial, 2, true)))
    return _ (
        "The program answers only the first case.  It must read on until "
        "'0 0'.\n");
  if (!with_mine && stops_after_loss (trial))
    return _ (
        "The program stops after 'oops!'.  It must go on to the next case.\n");
  return NULL;
}

static bool
needs_several_cases (struct trial *trial, struct cases cases,
                     const struct failure *failure)
{
  if (cases.count < 2
      || (cases.count > MOST_CASES_TRIED_ALONE
          && failure->kind != FAILURE_MEMORY))
    return false;
  for (size_t i = 0; i < cases.count && i < MOST_CASES_TRIED_ALONE; i++)
    {
      struct failure found;
      trial_run (trial, cases_part (cases, cases.count - 1 - i, 1),
                 failure->kind, &found);
      if (found.kind != FAILURE_NONE || trial_is_over (trial))
        return false;
    }
  return true;
}

const char *
hints_find (struct trial *trial, struct cases cases,
            const struct failure *failure)
{
  enum failure_kind kind = failure->kind;
  bool is_output = failure_is_in_output (failure);
  if (kind != FAILURE_TIME_OUT && trips_over_blank_lines (trial, failure))
    return _ ("The program stumbles over the blank line between two cases.  "
              "Skip blank lines,\n"
              "or read the input as numbers instead of as lines.\n");
  const char *hint = lacks_answer (failure)
                         ? hint_for_missing_answer (trial, failure)
                         : NULL;
  if (hint)
    return hint;

  if (failure->overflowed_stack)
    return cases.items[cases.count - 1].board.shape.rows <= SHALLOW_SIDE
               ? _ ("The stack overflows even on a small board.  Is a cell "
                    "marked as open only after\n"
                    "the recursion into its neighbours, or is a very large "
                    "array a local variable?\n")
               : _ ("The stack overflows.  A cascade can be 10000 cells deep: "
                    "keep "
                    "the cells to\n"
                    "visit in a queue or a list instead of recursing.\n");
  if (is_output && failure->judgement.site == SITE_AFTER_LAST_CASE
      && probe (trial, 0, false)->printed)
    return _ (
        "The program also prints something when the input is only '0 0'.  "
        "That line ends\n"
        "the input, and gets no answer.\n");
  if (kind == FAILURE_STATUS && failure->judgement.verdict == VERDICT_ACCEPTED
      && failure_is_like (probe (trial, 1, true), failure))
    return _ (
        "Its output is right, so it fails after the last answer.  It must "
        "stop at '0 0',\n"
        "and exit with status 0.\n");
  if (kind != FAILURE_TIME_OUT && !lacks_answer (failure)
      && needs_several_cases (trial, cases, failure))
    return kind == FAILURE_MEMORY
               ? _ ("One case alone fits.  Does the program keep the memory "
                    "of each case?\n")
               : _ ("Each of these cases passes alone.  Does the program "
                    "start each case "
                    "afresh?\n");
  return NULL;
}
