#include <config.h>

#include "mine-judge/diagnose/hints.h"

#include "support/i18n.h"

enum
{
  /* With more, the shrinking has not shown that all the cases are needed.  */
  MOST_CASES_TRIED_ALONE = 8,
  /* No right recursion on a board of this side is too deep for any
     language.  */
  SHALLOW_SIDE = 10,
  /* A search that visits cells again and again fails from this side on.  Above
     the other, a crash is more likely an array that is too small.  */
  LEAST_WIDE_SIDE = 7,
  MOST_WIDE_SIDE = 40,
  /* On an empty board of this side, such a search exceeds any limit.  */
  OVER_LIMIT_SIDE = 24
};

/* The runs that test a guess.  */
struct probes
{
  struct program *program;
  struct budget budget;
  /* What they are compared with.  */
  const struct failure *failure;
  struct cases cases;
  /* The input and the result of the latest.  */
  struct batch input;
  struct failure found;
};

static const struct failure *
probe_test (struct probes *probes, struct test test)
{
  judge_run (probes->program, probes->budget, &test, probes->failure->build,
             &probes->found);
  return &probes->found;
}

/* What the solution does on a board of 3 by 3 for each letter of BOARDS.  For
   'e' it is empty.  Otherwise it has one mine, and for 'l' the touch is on
   it.  */
static const struct failure *
probe (struct probes *probes, const char *boards)
{
  for (probes->input.count = 0; *boards; boards++)
    {
      struct testcase *testcase = batch_add (&probes->input);
      uint16_t touch = *boards == 'l' ? 0 : 2;
      case_start (testcase, 3, 3, (struct cell){ touch, touch });
      if (*boards != 'e')
        case_add_mine (testcase, (struct cell){ 0, 0 });
    }
  return probe_test (probes,
                     (struct test){ .cases = batch_cases (&probes->input) });
}

static size_t
last_side (const struct probes *probes)
{
  return probes->cases.items[probes->cases.count - 1].board.shape.rows;
}

/* Whether the failure comes on two small cases, but not without their blank
   lines.  */
static bool
trips_over_blank_lines (struct probes *probes)
{
  static const char text[] = "3 1\n1 1\n3 3\n3 1\n1 1\n3 3\n0 0\n";
  return failure_is_like (probe (probes, "mm"), probes->failure)
         && !failure_is_like (
             probe_test (probes,
                         (struct test){ .cases = batch_cases (&probes->input),
                                        .text = slice_of_string (text) }),
             probes->failure);
}

/* What the solution does on a board of that SIDE, touched in a corner.  It is
   empty, or if IS_NARROW, its third row is all mines.  */
static const struct failure *
probe_cascade (struct probes *probes, size_t side, bool is_narrow)
{
  probes->input.count = 0;
  struct testcase *testcase = batch_add (&probes->input);
  case_start (testcase, side, side, (struct cell){ 0, 0 });
  for (size_t column = 0; is_narrow && column < side; column++)
    case_add_mine (testcase, (struct cell){ 2, (uint16_t)column });
  return probe_test (probes,
                     (struct test){ .cases = batch_cases (&probes->input) });
}

/* Whether the solution fails on a cascade over many cells, but passes one
   along the first row of the same board.  */
static bool
fails_on_wide_cascades (struct probes *probes)
{
  const bool is_over_limit = failure_is_over_limit (probes->failure);
  /* Many cases may take too long only together.  */
  if (probes->cases.count > 1)
    return is_over_limit
           && probe_cascade (probes, OVER_LIMIT_SIDE, true)->kind
                  == FAILURE_NONE
           && failure_is_over_limit (
               probe_cascade (probes, OVER_LIMIT_SIDE, false));
  const size_t side = last_side (probes);
  return !failure_is_in_output (probes->failure)
         && case_count_opened (probes->cases.items)
                >= LEAST_WIDE_SIDE * LEAST_WIDE_SIDE
         && (side <= MOST_WIDE_SIDE || is_over_limit)
         && probe_cascade (probes, side, true)->kind == FAILURE_NONE;
}

/* C and C++ do not say why they crash, but their sanitizers do.  */
static bool
overflows_stack (struct probes *probes)
{
  if (probes->failure->kind != FAILURE_SIGNAL)
    return probes->failure->kind == FAILURE_STACK;
  judge_run (probes->program, probes->budget,
             &(struct test){ .cases = probes->cases }, BUILD_SANITIZED,
             &probes->found);
  return probes->found.kind == FAILURE_STACK;
}

static bool
lacks_answer (const struct failure *failure)
{
  return failure->kind == FAILURE_WRONG
         && failure->judgement.site == SITE_NO_ANSWER;
}

static const char *
hint_for_missing_answer (struct probes *probes)
{
  /* If a thread has died, its exception is the cause.  */
  if (strstr (probes->failure->errors.text, ERRORS_DEAD_THREAD)
      || lacks_answer (probe (probes, "m")))
    return NULL;
  if (lacks_answer (probe (probes, "e")))
    return _ (
        "The program answers a case with mines, but not one where M = 0.  "
        "Only '0 0',\n"
        "where N is 0 too, ends the input.\n");
  if (lacks_answer (probe (probes, "mm")))
    return _ (
        "The program answers only the first case.  It must read on until "
        "'0 0'.\n");
  if (lacks_answer (probe (probes, "lm"))
      && probes->found.judgement.case_number == 2)
    return _ (
        "The program stops after 'oops!'.  It must go on to the next case.\n");
  return NULL;
}

static bool
needs_several_cases (struct probes *probes)
{
  struct cases cases = probes->cases;
  if (cases.count < 2
      || (cases.count > MOST_CASES_TRIED_ALONE
          && probes->failure->kind != FAILURE_MEMORY))
    return false;
  for (size_t i = 0; i < cases.count && i < MOST_CASES_TRIED_ALONE; i++)
    if (probe_test (probes,
                    (struct test){
                        .cases = cases_part (cases, cases.count - 1 - i, 1) })
            ->kind
        != FAILURE_NONE)
      return false;
  return true;
}

/* A hint on a failure that does not depend on the boards, or null.  */
static const char *
hint_for_any_input (struct probes *probes)
{
  const struct failure *failure = probes->failure;
  if (lacks_answer (failure) && !failure->printed
      && !probes->program->has_printed && !probe (probes, "m")->printed
      && !probe (probes, "e")->printed)
    return _ ("The program prints nothing for other inputs either.  Perhaps "
              "its first read\n"
              "fails, or it uses files instead of standard input and "
              "output.\n");
  if (failure_is_in_output (failure) || last_side (probes) > 1
      || !failure_is_like (probe (probes, ""), failure)
      || strcmp (probes->found.errors.text, failure->errors.text) != 0)
    return NULL;
  if (overflows_stack (probes))
    return _ (
        "The stack overflows even if the input is only '0 0'.  Perhaps a "
        "very large array\n"
        "is a local variable.\n");
  return failure->judgement.verdict == VERDICT_ACCEPTED
             ? _ (
                 "Its output is right, so it fails after the last answer.  It "
                 "must stop at '0 0',\n"
                 "and exit with status 0.\n")
             : _ ("The program fails in the same way if the input is only '0 "
                  "0'.\n");
}

static const char *
hint_for_boards (struct probes *probes)
{
  const struct failure *failure = probes->failure;
  if (overflows_stack (probes))
    return last_side (probes) <= SHALLOW_SIDE
               ? _ ("The stack overflows even on a small board.  Perhaps a "
                    "cell "
                    "is marked as open\n"
                    "only after the recursion, or a very large array is a "
                    "local "
                    "variable.\n")
               : _ ("The stack overflows.  A cascade can be 10000 cells deep: "
                    "keep the cells to\n"
                    "visit in a queue or a list instead of recursing.\n");
  if (fails_on_wide_cascades (probes))
    return _ ("The program passes a narrow cascade, but not a wide one on a "
              "board of the same\n"
              "size.  Perhaps a cell enters the queue many times: mark it "
              "when it enters the\n"
              "queue, not when it leaves.\n");
  if (failure->kind == FAILURE_TIME_OUT)
    return NULL;
  if (trips_over_blank_lines (probes))
    return _ ("The program stumbles over the blank line between two cases.  "
              "Skip blank lines,\n"
              "or read the input as numbers instead of as lines.\n");
  if (lacks_answer (failure))
    return hint_for_missing_answer (probes);
  if (failure_is_in_output (failure)
      && failure->judgement.site == SITE_AFTER_LAST_CASE
      && probe (probes, "")->printed)
    return _ (
        "The program also prints something when the input is only '0 0'.  "
        "That line ends\n"
        "the input, and gets no answer.\n");
  if (!needs_several_cases (probes))
    return NULL;
  return failure->kind == FAILURE_MEMORY
             ? _ ("One case alone fits.  Perhaps the program keeps the memory "
                  "of each case.\n")
             : _ ("Each of these cases passes alone.  Perhaps something is "
                  "left over from one case\n"
                  "for the next, such as the contents of an array, or output "
                  "in a buffer.\n");
}

void
hints_find (struct finding *finding, struct program *program,
            struct budget budget)
{
  static struct probes probes;
  probes.program = program;
  probes.budget = budget;
  probes.failure = &finding->failure;
  probes.cases = batch_cases (&finding->input);
  const char *general = hint_for_any_input (&probes);
  const char *hint = general ? general : hint_for_boards (&probes);
  /* A run that was not judged is no evidence.  */
  if (judge_is_over (program, budget))
    return;
  finding->hint = hint;
  finding->is_on_any_input = general != NULL;
}
