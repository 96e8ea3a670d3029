#include <config.h>

#include "mine-judge/solution/judge.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "mine-judge/memory.h"
#include "mine-judge/process/signals.h"
#include "mine-judge/process/workspace.h"
#include "mine-judge/solution/executable.h"
#include "mine-judge/solution/toolchain.h"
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
has_toolchain (struct trial *trial, enum build build, const char *name)
{
  if (!trial->toolchain_worked[build])
    trial->toolchain_worked[build]
        = toolchain_works (&trial->solution, build, name);
  return trial->toolchain_worked[build];
}

/* The sanitizers could not check a test.  Say so, once.  */
static void
note_unsanitized (struct trial *trial)
{
  static bool given;
  if (trial->unsanitized_tests++ > 0)
    return;
  if (has_toolchain (trial, BUILD_SANITIZED, NULL))
    message (_ ("%s: warning: the sanitizers could not check this solution in "
                "full, so undefined behaviour may go unnoticed"),
             quote (trial->name).text);
  else if (!signals_interrupted ())
    {
      warn_once (&given, _ ("warning: the sanitizers do not work here, so "
                            "undefined behaviour may go unnoticed"));
      words_free (&trial->solution.commands[BUILD_SANITIZED]);
    }
}

/* Before a source is blamed for a failure to build or to start, see that the
   fault is not ours.  */
static void
check_toolchain (struct trial *trial)
{
  if (trial->solution.sources.language
      && !has_toolchain (trial, BUILD_PLAIN, trial->name))
    trial->state = TRIAL_TROUBLE;
}

/* The errno ERROR has kept the solution or its compiler from running.  */
static void
fail_to_start (struct trial *trial, int error)
{
  const struct solution *solution = &trial->solution;
  bool is_ours
      = !trial->child.is_refused || !solution_has (solution, BUILD_PLAIN);
  if (!is_ours)
    check_toolchain (trial);
  if (error != EINTR && trial->state == TRIAL_READY)
    {
      message (_ ("%s: cannot run '%s': %s"), quote (trial->name).text,
               trial->child.failed_program.text, strerror (error));
      if (!solution->sources.language)
        executable_advise (trial->name,
                           words_at (&solution->commands[BUILD_PLAIN], 0),
                           error);
    }
  if (trial->state == TRIAL_READY)
    trial->state = is_ours ? TRIAL_TROUBLE : TRIAL_NOT_STARTED;
}

void
trial_build (struct trial *trial, struct folder *folder,
             struct source_file *main_source, enum reach reach)
{
  static bool warned_of_stack;
  struct solution *solution = &trial->solution;
  if (trial->state != TRIAL_READY)
    return;
  sources_start (&solution->sources, folder, main_source, reach);
  trial->mib = trial->mib ? trial->mib : STATEMENT_MIB;
  int error
      = solution_build (solution, trial->workspace, trial->mib, &trial->child);
  if (error)
    fail_to_start (trial, error);
  else if (!solution_has (solution, BUILD_PLAIN))
    {
      trial->state = TRIAL_NOT_BUILT;
      /* With another reach, this failure will not be the verdict.  */
      if (reach == REACH_USUAL)
        check_toolchain (trial);
    }
  if (trial->state == TRIAL_READY && !main_source->language->sets_own_limits
      && !start_allows_stack (solution->recipe.stack_kib))
    warn_once (&warned_of_stack,
               _ ("warning: the stack cannot be enlarged here (see 'ulimit -H "
                  "-s'), so a deep recursion may fail"));
}

void
trial_start (struct trial *trial, const char *name,
             const struct run_rules *rules)
{
  *trial = (struct trial){ .name = name,
                           .rules = rules,
                           .mib = rules->mib,

                           .workspace = workspace_open () };
  if (!trial->workspace)
    trial->state = TRIAL_TROUBLE;
}

void
trial_use_program (struct trial *trial, char *const *words, bool is_file)
{
  const char *name = words[0];
  struct vector *command = &trial->solution.commands[BUILD_PLAIN];
  is_file |= language_of (name) && access (name, F_OK) == 0;
  words_take (command,
              string_printf (
                  "%s%s", is_file && !strchr (name, '/') ? "./" : "", name));
  words_add_all (command, words + 1);
}

bool
trial_is_over (const struct trial *trial, struct budget budget)
{
  return trial->state != TRIAL_READY
         || (budget.deadline && system_milliseconds () >= budget.deadline);
}

void
trial_finish (struct trial *trial)
{
  workspace_close (trial->workspace);
  trial->workspace = NULL;
}

void
trial_free (struct trial *trial)
{
  trial_finish (trial);
  solution_free (&trial->solution);
  free (trial->child.output.items);
  free (trial->child.errors.items);
}

/* The time that is allowed for CASES.  */
static int64_t
time_limit (const struct trial *trial, struct budget budget,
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
  int64_t limit = trial->rules->milliseconds * (units > 0 ? units : 1);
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

/* A new file with TEST, or -1 with the state set.  Each run gets its own, since
   it can change the flags of the descriptor.  */
static int
open_input (struct trial *trial, const struct test *test)
{
  static struct sink sink;
  sink_start (&sink, workspace_nameless_file (trial->workspace));
  test_write (test, &sink);
  int error = sink_flush (&sink) && lseek (sink.fd, 0, SEEK_SET) != 0
                  ? errno
                  : sink.error;
  if (!error)
    return sink.fd;
  message (_ ("%s: cannot write a temporary file: %s"),
           quote (trial->name).text, strerror (error));
  /* It may have removed or locked its own folder.  */
  trial->state = sink.fd < 0 && (error == ENOENT || error == EACCES)
                     ? TRIAL_NOT_STARTED
                     : TRIAL_TROUBLE;
  close (sink.fd);
  return -1;
}

void
trial_run (struct trial *trial, struct budget budget, const struct test *test,
           enum build build, struct failure *failure)
{
  struct solution *solution = &trial->solution;
  *failure = (struct failure){ .kind = FAILURE_NOT_JUDGED };
  if (trial_is_over (trial, budget))
    return;
  /* Most programs of a large folder never get this far.  */
  if (build == BUILD_SANITIZED)
    solution_sanitize (solution, &trial->child);
  if (!solution_has (solution, build))
    return;
  int input = open_input (trial, test);
  if (input < 0)
    return;

  int64_t allowed = time_limit (trial, budget, test->cases);
  struct child_request request = { .input = input,
                                   .milliseconds = allowed,
                                   .deadline = budget.deadline,
                                   .kib = trial->mib * 1024,
                                   .output_size = output_size (test->cases) };
  if (build == BUILD_SANITIZED)
    {
      request.milliseconds += trial->extra_milliseconds;
      request.kib = SANITIZED_GROWTH * request.kib + SANITIZED_OWN_MIB * 1024;
    }
  int error = solution_run (solution, build, request, &trial->child);
  close (input);
  /* After "#!/usr/bin/env", it is env that fails to find the interpreter.  */
  const char *program = words_at (&solution->commands[build], 0);
  if (!error && trial->child.code == STATUS_NOT_FOUND
      && executable_has_crlf (program))
    {
      trial->child.failed_program = quote (program);
      trial->child.is_refused = true;
      error = ENOENT;
    }
  if (error)
    fail_to_start (trial, error);
  if (trial_is_over (trial, budget))
    return;

  failure->build = build;
  failure->allowed_milliseconds = allowed;
  failure_judge (failure, &trial->child, solution, test->cases,
                 trial->rules->lenient);
}

/* Whether FAILURE, of the sanitized build, is the solution's own, and neither
   a failure of the sanitizers nor due to the time and room that they take.  */
static bool
sanitized_result_counts (struct trial *trial, const struct failure *failure)
{
  if (failure->kind == FAILURE_STATUS)
    return !slice_find (slice_of (&trial->child.errors), "Sanitizer")
           && has_toolchain (trial, BUILD_SANITIZED, NULL);
  return failure->kind == FAILURE_NONE || failure->kind == FAILURE_UNDEFINED
         || failure_is_in_output (failure);
}

/* Give the sanitized build time for the test on which the plain one has ended
   with FAILURE.  */
static void
allow_for_sanitizers (struct trial *trial, const struct failure *failure)
{
  trial->extra_milliseconds
      = failure_is_over_limit (failure)
            ? 0
            : SANITIZED_START_MILLISECONDS
                  + SANITIZED_SLOWDOWN * failure->milliseconds;
}

void
trial_judge (struct trial *trial, struct budget budget,
             const struct test *test, struct failure *failure)
{
  const struct solution *solution = &trial->solution;
  const struct child *child = &trial->child;
  trial_run (trial, budget, test, BUILD_PLAIN, failure);
  if (failure->kind == FAILURE_TIME_OUT)
    trial_run (trial, budget, test, BUILD_PLAIN, failure);
  if (failure->kind == FAILURE_SIGNAL || failure->kind == FAILURE_STATUS
      || (failure->kind == FAILURE_MEMORY && child->end == CHILD_EXITED))
    check_toolchain (trial);
  if (trial_is_over (trial, budget))
    {
      failure->kind = FAILURE_NOT_JUDGED;
      return;
    }

  int64_t milliseconds = failure->kind == FAILURE_TIME_OUT
                             ? failure->allowed_milliseconds
                             : child->milliseconds;
  if (milliseconds > trial->most_milliseconds)
    trial->most_milliseconds = milliseconds;
  if (child->kib > trial->most_kib)
    trial->most_kib = child->kib;
  trial->wrote_errors |= child->errors.count > 0;
  allow_for_sanitizers (trial, failure);

  const struct language *language = solution->sources.language;
  if (failure->kind != FAILURE_NONE || !language || !language->sanitize
      || trial->unsanitized_tests >= MOST_UNSANITIZED_TESTS)
    return;
  struct failure sanitized;
  trial_run (trial, budget, test, BUILD_SANITIZED, &sanitized);
  if (trial_is_over (trial, budget)
      || sanitized_result_counts (trial, &sanitized))
    *failure = sanitized;
  else
    note_unsanitized (trial);
}

void
trial_diagnose (struct trial *trial, struct budget budget,
                const struct test *test, struct failure *failure)
{
  if (failure->build != BUILD_PLAIN)
    return;
  struct failure found;
  allow_for_sanitizers (trial, failure);
  trial_run (trial, budget, test, BUILD_SANITIZED, &found);
  if (found.kind == FAILURE_UNDEFINED)
    *failure = found;
}
