#include <config.h>

#include "mine-judge/solution/trial.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

#include "mine-judge/memory.h"
#include "mine-judge/process/workspace.h"
#include "mine-judge/solution/errors.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/system.h"

enum
{
  /* The work that the time limit is for, in opened cells: two of the largest
     cascades, which a right solution in a slow language does well within a
     second.  A run with a multiple of that gets the same multiple of the
     time.  */
  WORK_A_LIMIT = 20000,
  /* What a case costs however small it is.  */
  CASE_WORK = 20,
  /* The checked command is slower and larger.  Its time and memory are
     never judged, but must have some bound.  */
  CHECKED_SLOWDOWN = 3,
  CHECKED_GROWTH = 16,
  ERROR_LINES = 6,
  STATUS_NOT_FOUND = 127
};

static struct game game;

void
trial_start (struct trial *trial, char *const *words, bool is_file,
             const struct run_rules *rules)
{
  *trial = (struct trial){ .state = TRIAL_TROUBLE,
                           .rules = rules,
                           .child = { .output = trial->child.output,
                                      .errors = trial->child.errors } };
  if (!workspace_open ())
    return;
  trial->input = string_printf ("%s/.input", workspace_folder ());
  enum build_result result = solution_build (&trial->solution, words, is_file,
                                             rules, &trial->child);
  trial->wants_sanitizers = trial->solution.is_native;
  if (trial->solution.checked.count > 0)
    {
      /* No judge minds a leak.  A failed assertion gets its line too.  */
      setenv ("ASAN_OPTIONS",
              "detect_leaks=0:handle_abort=1:allocator_may_return_null=1:"
              "color=never",
              1);
      setenv ("UBSAN_OPTIONS", "print_stacktrace=1:color=never", 1);
    }
  trial->state = result == BUILD_DONE     ? TRIAL_READY
                 : result == BUILD_FAILED ? TRIAL_NOT_BUILT
                                          : TRIAL_TROUBLE;
}

bool
trial_is_over (const struct trial *trial)
{
  return trial->state != TRIAL_READY
         || (trial->deadline && system_milliseconds () >= trial->deadline);
}

void
trial_finish (struct trial *trial)
{
  free (trial->input);
  trial->input = NULL;
  solution_free (&trial->solution);
  workspace_close ();
}

static size_t
work_of (struct cases cases)
{
  size_t work = 0;
  for (size_t i = 0; i < cases.count; i++)
    {
      const struct board *board = &cases.items[i].board;
      must_allocate (game_play (&game, &cases.items[i]));
      work += CASE_WORK
              + (board->shape.rows * board->shape.columns
                 + board_mine_count (board) + 3 * game_count_opened (&game))
                    / 4;
    }
  return work;
}

/* Room for the right output in any layout.  */
static size_t
output_size (struct cases cases)
{
  size_t size = 64 * 1024;
  for (size_t i = 0; i < cases.count; i++)
    {
      size_t side = cases.items[i].board.shape.rows;
      size += 4 * (side + 2) * (side + 2);
    }
  return size;
}

/* Write TEXT or, if that is null, CASES.  False after a message.  */
static bool
write_input (struct trial *trial, struct cases cases, const char *text)
{
  static struct sink sink;
  sink_start (&sink, open (trial->input, O_WRONLY | O_CREAT | O_TRUNC, 0600));
  if (sink.fd < 0)
    sink.error = errno;
  if (text)
    sink_text (&sink, text);
  else
    cases_write (cases, &sink);
  if (!sink_close (&sink))
    message (_ ("cannot write a temporary file: %s"), strerror (sink.error));
  trial->state = sink.error ? TRIAL_TROUBLE : trial->state;
  return !sink.error;
}

static void
judge_output (const struct trial *trial, struct cases cases,
              struct judgement *judgement)
{
  static struct checker checker;
  const struct vector *output = &trial->child.output;
  checker_start (&checker, NULL, output->items, output->count,
                 trial->rules->lenient);
  for (size_t i = 0; i < cases.count; i++)
    {
      must_allocate (game_play (&game, &cases.items[i]));
      checker_add (&checker, &game);
    }
  checker_finish (&checker);
  *judgement = checker.judgement;
}

/* Fill *FAILURE from a run of the usual command.  */
static void
judge_run (struct trial *trial, struct cases cases, struct failure *failure)
{
  const struct child *child = &trial->child;
  struct slice errors = child_errors (child);
  trial->wrote_errors |= slice_size (errors) > 0;
  if (child->kib > trial->most_kib)
    trial->most_kib = child->kib;
  if (child->milliseconds > trial->most_milliseconds
      && child->end != CHILD_TIMED_OUT)
    trial->most_milliseconds = child->milliseconds;

  judge_output (trial, cases, &failure->judgement);
  enum verdict verdict = failure->judgement.verdict;
  bool crashed = child->end == CHILD_SIGNALED
                 || (child->end == CHILD_EXITED && child->code != 0);
  failure->flooded = child->end == CHILD_FLOODED;
  failure->printed = child->output.count > 0;
  failure->kib = child->kib;
  /* An overflow in a thread leaves the exit status alone.  */
  failure->overflowed_stack = (crashed || verdict == VERDICT_WRONG)
                              && (slice_find (errors, "StackOverflowError")
                                  || slice_find (errors, "RecursionError"));
  if (child->end == CHILD_OUT_OF_MEMORY
      || (crashed && trial->solution.is_java
          && slice_find (errors, "java.lang.OutOfMemoryError")))
    failure->kind = FAILURE_MEMORY;
  else if (child->end == CHILD_TIMED_OUT)
    failure->kind = FAILURE_TIME_OUT;
  else if (crashed)
    {
      failure->kind
          = child->end == CHILD_SIGNALED ? FAILURE_SIGNAL : FAILURE_STATUS;
      failure->code = child->code;
    }
  else
    failure->kind = verdict == VERDICT_WRONG    ? FAILURE_WRONG
                    : verdict == VERDICT_LAYOUT ? FAILURE_LAYOUT
                                                : FAILURE_NONE;
}

/* Fill *FAILURE from a run of the checked command, and cut ERRORS down to what
   the solution itself wrote.  */
static void
judge_checked_run (struct trial *trial, struct slice *errors,
                   struct failure *failure)
{
  const struct solution *solution = &trial->solution;
  failure->kind = FAILURE_NONE;
  if (trial->child.end == CHILD_EXITED && trial->child.code == 0)
    trial->was_sanitized = !solution->is_java;
  else if (solution->is_java)
    {
      failure->overflowed_stack = slice_find (*errors, "StackOverflowError");
      failure->kind
          = failure->overflowed_stack ? FAILURE_COLD_STACK : FAILURE_NONE;
    }
  /* The sanitizers' larger frames can overflow a stack that is large
     enough.  */
  else if (errors_take_finding (errors, solution->source, failure)
           && !failure->overflowed_stack)
    failure->kind = FAILURE_UNDEFINED;
}

static void
run (struct trial *trial, const struct test *test, bool checked,
     struct failure *failure)
{
  const struct solution *solution = &trial->solution;
  int64_t deadline = trial->deadline;
  int64_t units = (int64_t)(work_of (test->cases) / WORK_A_LIMIT);
  int64_t allowed = trial->rules->milliseconds * (units > 0 ? units : 1);
  int64_t limit = checked ? allowed * CHECKED_SLOWDOWN : allowed;
  int64_t left = deadline ? deadline - system_milliseconds () : limit;
  struct child_request request
      = { .command
          = checked ? solution->checked.items : solution->command.items,
          .in_workspace = solution->source != NULL,
          .input = test->file ? test->file : trial->input,
          .milliseconds = left < limit ? left : limit,
          .kib = solution->is_java
                     ? 0
                     : solution->mib * 1024 * (checked ? CHECKED_GROWTH : 1),
          .output_size = output_size (test->cases) };
  *failure = (struct failure){ .kind = FAILURE_NONE,
                               .allowed_milliseconds = allowed };
  if (trial_is_over (trial)
      || (!test->file && !write_input (trial, test->cases, NULL)))
    return;
  int error = child_run (&trial->child, &request);
  /* After "#!/usr/bin/env", it is env that fails to find the interpreter.  */
  if (!error && trial->child.code == STATUS_NOT_FOUND && !solution->source
      && solution_has_crlf_interpreter (request.command[0]))
    error = ENOENT;
  if (error)
    {
      solution_explain_start (request.command[0], error);
      trial->state = solution->source || error == EAGAIN || error == ENOMEM
                             || error == EMFILE
                         ? TRIAL_TROUBLE
                         : TRIAL_NOT_STARTED;
    }
  if (error || (left < limit && trial->child.end == CHILD_TIMED_OUT))
    return;

  struct slice errors = child_errors (&trial->child);
  if (checked)
    judge_checked_run (trial, &errors, failure);
  else
    judge_run (trial, test->cases, failure);
  if (failure->kind != FAILURE_NONE)
    errors_excerpt (failure->errors, sizeof failure->errors, errors,
                    ERROR_LINES, ERROR_LINES);
}

void
trial_run (struct trial *trial, struct cases cases, enum failure_kind kind,
           struct failure *failure)
{
  run (trial, &(struct test){ .cases = cases },
       kind == FAILURE_UNDEFINED || kind == FAILURE_COLD_STACK, failure);
}

void
trial_run_text (struct trial *trial, struct cases cases, const char *text,
                struct failure *failure)
{
  failure->kind = FAILURE_NONE;
  if (write_input (trial, cases, text))
    run (trial, &(struct test){ .cases = cases, .file = trial->input }, false,
         failure);
}

void
trial_judge (struct trial *trial, const struct test *test,
             struct failure *failure)
{
  const struct solution *solution = &trial->solution;
  run (trial, test, false, failure);
  if (failure->kind == FAILURE_TIME_OUT)
    run (trial, test, false, failure);
  /* After a case or two, any JVM has compiled the recursion.  */
  if (failure->kind == FAILURE_NONE && solution->checked.count > 0
      && (!solution->is_java || test->cases.count == 1))
    run (trial, test, true, failure);
}

void
trial_diagnose (struct trial *trial, struct cases cases,
                struct failure *failure)
{
  const struct solution *solution = &trial->solution;
  if (solution->checked.count == 0 || failure->kind == FAILURE_UNDEFINED
      || (solution->is_java
          && !(failure->kind == FAILURE_STATUS && failure->overflowed_stack)))
    return;
  struct failure found;
  run (trial, &(struct test){ .cases = cases }, true, &found);
  if (found.kind != FAILURE_NONE)
    *failure = found;
  else if (failure->kind == FAILURE_SIGNAL)
    failure->overflowed_stack = found.overflowed_stack;
}
