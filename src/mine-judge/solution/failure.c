#include <config.h>

#include "mine-judge/solution/failure.h"

#include "mine-judge/util/memory.h"

enum
{
  ERROR_LINES = 6
};

static void
judge_output (struct failure *failure, const struct vector *output,
              struct cases cases, bool lenient)
{
  static struct checker checker;
  static struct game game;
  checker_start (&checker, NULL, output->items, output->count, lenient);
  for (size_t i = 0; i < cases.count; i++)
    {
      must_allocate (game_play (&game, &cases.items[i]));
      checker_add (&checker, &game);
    }
  checker_finish (&checker);
  failure->judgement = checker.judgement;
  failure->right_rows = checker.right_rows;
}

static enum failure_kind
kind_of (const struct child *child, const struct language *language,
         enum verdict verdict)
{
  if (child->end == CHILD_OUT_OF_MEMORY || child->end == CHILD_TIMED_OUT)
    return child->end == CHILD_TIMED_OUT ? FAILURE_TIME_OUT : FAILURE_MEMORY;
  bool crashed = child->end != CHILD_FLOODED && !child_succeeded (child);
  if (!crashed && verdict != VERDICT_WRONG)
    return verdict == VERDICT_LAYOUT ? FAILURE_LAYOUT : FAILURE_NONE;

  /* In a thread, these two leave the exit status alone.  */
  struct slice errors = slice_of (&child->errors);
  if (language && language->out_of_memory
      && slice_find (errors, language->out_of_memory))
    return FAILURE_MEMORY;
  if (language_tells_of_overflow (errors))
    return FAILURE_STACK;
  return !crashed                       ? FAILURE_WRONG
         : child->end == CHILD_SIGNALED ? FAILURE_SIGNAL
                                        : FAILURE_STATUS;
}

void
failure_judge (struct failure *failure, const struct child *child,
               const struct vector *files, struct cases cases, bool lenient)
{
  struct slice errors = slice_of (&child->errors);
  judge_output (failure, &child->output, cases, lenient);
  failure->flooded = child->end == CHILD_FLOODED;
  failure->printed = child->output.count > 0;
  failure->milliseconds = child->milliseconds;
  failure->clock_milliseconds = child->clock_milliseconds;
  failure->kib = child->kib;
  failure->kind = kind_of (
      child, files->count > 0 ? files_at (files, 0)->language : NULL,
      failure->judgement.verdict);
  if (failure->kind == FAILURE_SIGNAL || failure->kind == FAILURE_STATUS)
    failure->code = child->code;

  if (failure->build == BUILD_SANITIZED && failure->kind != FAILURE_STACK
      && !child_succeeded (child)
      && errors_take_undefined (&errors, files, &failure->undefined))
    {
      failure->kind = FAILURE_UNDEFINED;
      failure->code = failure->undefined.place.line;
    }
  if (failure->kind != FAILURE_NONE)
    failure->errors = errors_excerpt (errors, ERROR_LINES, ERROR_LINES);
}
