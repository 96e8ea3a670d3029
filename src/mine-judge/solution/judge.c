#include <config.h>

#include "mine-judge/solution/judge.h"

#include <errno.h>
#include <unistd.h>

#include "mine-judge/process/signals.h"
#include "mine-judge/process/workspace.h"
#include "mine-judge/solution/executable.h"
#include "mine-judge/solution/run.h"
#include "mine-judge/solution/toolchain.h"
#include "mine-judge/util/words.h"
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
  /* The sanitized build is slower and larger.  Its time and memory are never
     judged, but must have some bound.  */
  SANITIZED_START_MILLISECONDS = 1000,
  SANITIZED_SLOWDOWN = 30,
  SANITIZED_GROWTH = 4,
  SANITIZED_OWN_MIB = 128,
  /* After this many tests that it could not check, that build is not run.  */
  MOST_UNSANITIZED_TESTS = 3,
  /* A signal may come at an instruction that has no line.  */
  TRIES_FOR_A_LINE = 3,
  /* Room for the stack of a deep recursion.  */
  PRINTED_STACK_BYTES = 1024 * 1024,
  STATUS_NOT_FOUND = 127
};

/* Give the warning TEXT about this machine, unless *GIVEN already.  */
static void
warn_once (bool *given, const char *text)
{
  if (!*given)
    message ("%s", text);
  *given = true;
}

/* As toolchain_works, but a success is remembered.  */
static bool
has_toolchain (const struct program *program, enum build build,
               const char *name)
{
  const struct language **proven = &program->solution->proven[build];
  if (*proven != program->language && toolchain_works (program, build, name))
    *proven = program->language;
  return *proven == program->language;
}

/* The sanitizers could not check a test.  Say so, once.  */
static void
note_unsanitized (struct program *program)
{
  static bool given;
  if (program->unsanitized_tests++ > 0)
    return;
  if (has_toolchain (program, BUILD_SANITIZED, NULL))
    message (_ ("%s: warning: the sanitizers could not check this solution in "
                "full, so undefined behaviour may go unnoticed"),
             quote (program->solution->name).text);
  else if (!signals_interrupted ())
    {
      warn_once (&given, _ ("warning: the sanitizers do not work here, so "
                            "undefined behaviour may go unnoticed"));
      words_free (&program->commands[BUILD_SANITIZED]);
    }
}

/* Before a source is blamed for a failure to build or to start, see that the
   fault is not ours.  */
static void
check_toolchain (struct program *program)
{
  if (program->language
      && !has_toolchain (program, BUILD_PLAIN, program->solution->name))
    program->state = PROGRAM_TROUBLE;
}

/* The errno ERROR has kept the solution's FILE from running.  */
static void
fail_to_start (struct program *program, const char *file, int error)
{
  const bool is_refused = program->child.is_refused;
  if (is_refused)
    check_toolchain (program);
  program_fail_to_run (program, file, error,
                       is_refused ? PROGRAM_NOT_STARTED : PROGRAM_TROUBLE);
  if (program->language)
    return;
  executable_advise (program->solution->name, file, error);
  program->is_no_program = error == ENOEXEC || error == EACCES;
}

void
judge_build (struct program *program)
{
  static bool warned_of_stack;
  if (program->state == PROGRAM_READY)
    program->language->build (program);
  if (program->state == PROGRAM_READY && !program_has (program, BUILD_PLAIN))
    {
      program->state = PROGRAM_NOT_BUILT;
      check_toolchain (program);
    }
  if (program->state == PROGRAM_READY && !program->language->sets_own_limits
      && !start_allows_stack (program_stack_kib (program)))
    warn_once (&warned_of_stack,
               _ ("warning: the stack cannot be enlarged here (see 'ulimit -H "
                  "-s'), so a deep recursion may fail"));
}

/* Try to make the sanitized build, if the language has one and this is the
   first call.  */
static void
sanitize_once (struct program *program)
{
  const struct language *language = program->language;
  if (language && language->sanitize && !program->has_tried_sanitizers)
    language->sanitize (program);
  program->has_tried_sanitizers = true;
}

bool
judge_is_over (const struct program *program, struct budget budget)
{
  return program->state != PROGRAM_READY
         || (budget.deadline && system_milliseconds () >= budget.deadline);
}

/* The time that is allowed for CASES.  */
static int64_t
time_limit (const struct program *program, struct budget budget,
            struct cases cases)
{
  size_t work = 0;
  for (size_t i = 0; i < cases.count; i++)
    {
      const struct board *board = &cases.items[i].board;
      work += CASE_WORK
              + (board->shape.rows * board->shape.columns
                 + board_mine_count (board)
                 + 3 * case_count_opened (&cases.items[i]))
                    / 4;
    }
  int64_t units = (int64_t)(work / WORK_A_LIMIT);
  const int64_t usual = program->solution->rules->milliseconds;
  const int64_t limit = usual * (units > 0 ? units : 1);
  const int64_t quick
      = budget.quick_milliseconds + usual * (int64_t)work / WORK_A_LIMIT;
  if (budget.quick_milliseconds > 0 && quick < limit)
    return quick;
  return limit > budget.least_milliseconds ? limit : budget.least_milliseconds;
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

/* A new file with TEST, or -1 with the state set.  Each run gets its own,
   since it can change the flags of the descriptor.  */
static int
open_input (struct program *program, const struct test *test)
{
  static struct sink sink;
  sink_start (&sink, workspace_nameless_file (program->workspace));
  test_write (test, &sink);
  int error = sink_flush (&sink) && lseek (sink.fd, 0, SEEK_SET) != 0
                  ? errno
                  : sink.error;
  if (!error)
    return sink.fd;
  message (_ ("%s: cannot write a temporary file: %s"),
           quote (program->solution->name).text, strerror (error));
  /* It may have removed or locked its own folder.  */
  program->state = sink.fd < 0 && (error == ENOENT || error == EACCES)
                       ? PROGRAM_NOT_STARTED
                       : PROGRAM_TROUBLE;
  close (sink.fd);
  return -1;
}

void
judge_run (struct program *program, struct budget budget,
           const struct test *test, enum build build, struct failure *failure)
{
  *failure = (struct failure){ .kind = FAILURE_NOT_JUDGED };
  if (judge_is_over (program, budget))
    return;
  if (build == BUILD_SANITIZED)
    sanitize_once (program);
  if (!program_has (program, build))
    return;
  int input = open_input (program, test);
  if (input < 0)
    return;

  int64_t allowed = time_limit (program, budget, test->cases);
  struct child_request request = { .input = input,
                                   .milliseconds = allowed,
                                   .deadline = budget.deadline,
                                   .kib = program->mib * 1024,
                                   .output_size = output_size (test->cases) };
  if (build == BUILD_SANITIZED)
    {
      request.milliseconds += program->extra_milliseconds;
      request.kib = SANITIZED_GROWTH * request.kib + SANITIZED_OWN_MIB * 1024;
    }
  if (budget.wants_stack)
    {
      request.launch.stack_signal = program->language->stack->signal;
      request.stack_end = program->language->stack->end;
      request.output_size += PRINTED_STACK_BYTES;
    }
  int error = run_program (program, build, request);
  close (input);
  /* After "#!/usr/bin/env", it is env that fails to find the interpreter.  */
  const char *file = words_at (&program->commands[build], 0);
  if (!error && program->child.code == STATUS_NOT_FOUND
      && executable_has_crlf (file))
    {
      program->child.is_refused = true;
      error = ENOENT;
    }
  if (error)
    fail_to_start (program, file, error);
  if (judge_is_over (program, budget))
    return;

  failure->build = build;
  failure->allowed_milliseconds = allowed;
  failure_judge (failure, &program->child, &program->files, test->cases,
                 program->solution->rules->lenient);
}

/* Whether FAILURE, of the sanitized build, is the solution's own, and neither
   a failure of the sanitizers nor due to the time and room that they take.  */
static bool
sanitized_result_counts (struct program *program,
                         const struct failure *failure)
{
  if (failure->kind == FAILURE_STATUS)
    return !slice_find (slice_of (&program->child.errors), "Sanitizer")
           && has_toolchain (program, BUILD_SANITIZED, NULL);
  return failure->kind == FAILURE_NONE || failure->kind == FAILURE_UNDEFINED
         || failure_is_in_output (failure);
}

/* Give the sanitized build time for the test on which the plain one has ended
   with FAILURE.  */
static void
allow_for_sanitizers (struct program *program, const struct failure *failure)
{
  program->extra_milliseconds
      = failure_is_over_limit (failure)
            ? 0
            : SANITIZED_START_MILLISECONDS
                  + SANITIZED_SLOWDOWN * failure->milliseconds;
}

void
judge_test (struct program *program, struct budget budget,
            const struct test *test, struct failure *failure)
{
  const struct child *child = &program->child;
  judge_run (program, budget, test, BUILD_PLAIN, failure);
  if (failure->kind == FAILURE_TIME_OUT)
    judge_run (program, budget, test, BUILD_PLAIN, failure);
  if (failure->kind == FAILURE_SIGNAL || failure->kind == FAILURE_STATUS
      || (failure->kind == FAILURE_MEMORY && child->end == CHILD_EXITED))
    check_toolchain (program);
  if (judge_is_over (program, budget))
    {
      failure->kind = FAILURE_NOT_JUDGED;
      return;
    }

  int64_t milliseconds = failure->kind == FAILURE_TIME_OUT
                             ? failure->allowed_milliseconds
                             : child->milliseconds;
  if (milliseconds > program->most_milliseconds)
    program->most_milliseconds = milliseconds;
  if (child->kib > program->most_kib)
    program->most_kib = child->kib;
  program->has_printed |= failure->printed;
  program->wrote_errors |= child->errors.count > 0;
  allow_for_sanitizers (program, failure);

  const struct language *language = program->language;
  if (failure->kind != FAILURE_NONE || !language || !language->sanitize
      || program->unsanitized_tests >= MOST_UNSANITIZED_TESTS)
    return;
  struct failure sanitized;
  judge_run (program, budget, test, BUILD_SANITIZED, &sanitized);
  if (judge_is_over (program, budget)
      || sanitized_result_counts (program, &sanitized))
    *failure = sanitized;
  else
    note_unsanitized (program);
}

void
judge_diagnose (struct program *program, struct budget budget,
                const struct test *test, struct failure *failure)
{
  if (failure->build != BUILD_PLAIN)
    return;
  struct failure found;
  allow_for_sanitizers (program, failure);
  judge_run (program, budget, test, BUILD_SANITIZED, &found);
  if (found.kind == FAILURE_UNDEFINED)
    *failure = found;
}

struct source_line
judge_find_stop (struct program *program, const struct test *test)
{
  const struct language *language = program->language;
  struct source_line stop = { 0 };
  /* The sanitized build is stopped at the limit too.  */
  program->extra_milliseconds = 0;
  for (int i = 0; language && i < TRIES_FOR_A_LINE; i++)
    {
      struct failure failure;
      judge_run (program, (struct budget){ .wants_stack = true }, test,
                 language->sanitize ? BUILD_SANITIZED : BUILD_PLAIN, &failure);
      if (failure.kind == FAILURE_NOT_JUDGED
          || program->child.end != CHILD_TIMED_OUT)
        break;
      stop = errors_find_stop (slice_of (&program->child.errors),
                               &program->files, language->stack);
      if (!stop.source || stop.line > 0)
        break;
    }
  return stop;
}
