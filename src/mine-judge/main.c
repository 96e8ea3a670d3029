/* mine-judge: test solutions to the problem that mine-reveal solves.  */

#include <config.h>

#include <time.h>
#include <unistd.h>

#include "mine-judge/commands/commands.h"
#include "mine-judge/commands/test-folder.h"
#include "mine-judge/generate/suite.h"
#include "mine-judge/solution/starter.h"
#include "mine-judge/util/words.h"
#include "support/i18n.h"
#include "support/message.h"

/* A seed that is new each time, and short enough to type.  */
static uint64_t
pick_seed (void)
{
  struct timespec now;
  clock_gettime (CLOCK_REALTIME, &now);
  struct random random = { (uint64_t)now.tv_sec << 32 ^ (uint64_t)now.tv_nsec
                           ^ (uint64_t)getpid () << 44 };
  return random_next (&random) % 1000000000;
}

/* Give stress and grade their tests.  False after a message.  */
static bool
choose_tests (struct judge_options *options)
{
  if (options->tests)
    return test_folder_read (
        options->tests, options->sandbox != SANDBOX_INSIDE, &options->rules);
  options->rules.tests = suite_get ()->tests;
  options->rules.test_count = suite_get ()->test_count;
  return true;
}

static int
run_command (struct judge_options *options)
{
  static int (*const commands[COMMANDS]) (const struct judge_options *)
      = { [COMMAND_GENERATE] = command_generate,
          [COMMAND_VALIDATE] = command_validate,
          [COMMAND_CHECK] = command_check,
          [COMMAND_STRESS] = command_stress,
          [COMMAND_GRADE] = command_grade };
  if (!options->has_seed)
    options->generator.random.state = pick_seed ();
  if (options->command == COMMAND_STRESS
      || (options->command == COMMAND_GENERATE && !options->has_seed
          && !options->tests && !options->suite))
    message (_ ("to repeat this run, use --seed=%ju"),
             (uintmax_t)options->generator.random.state);
  if ((options->command == COMMAND_STRESS || options->command == COMMAND_GRADE)
      && !choose_tests (options))
    return STATUS_TROUBLE;
  struct vector *digests = &options->rules.starter_digests;
  for (size_t i = 0; i < options->starters.count; i++)
    if (!starter_read (digests, words_at (&options->starters, i)))
      return STATUS_TROUBLE;
  words_sort (digests);
  return commands[options->command](options);
}

int
main (int argc, char **argv)
{
  /* Its memory lasts until the end.  */
  static struct judge_options options;
  app_start ("mine-judge");
  enum request request = judge_options_parse (&options, argc, argv);
  protocol_set_memory_exit (options.protocol);
  int status = request == REQUEST_RUN ? run_command (&options)
                                      : (int)app_serve (request, judge_help);
  return app_finish () && request != REQUEST_INVALID
             ? status
             : protocol_trouble (options.protocol);
}
