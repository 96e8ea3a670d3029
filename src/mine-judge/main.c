/* mine-judge: test solutions to the problem that mine-reveal solves.  */

#include <config.h>

#include <time.h>
#include <unistd.h>

#include "mine-judge/commands/generate.h"
#include "mine-judge/commands/grade.h"
#include "mine-judge/commands/protocols.h"
#include "mine-judge/commands/stress.h"
#include "mine-judge/generate/suite.h"
#include "mine-judge/options.h"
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

static void
settle_seed (struct judge_options *options)
{
  if (!options->has_seed)
    options->generator.random.state = pick_seed ();
  message (_ ("to repeat this run, use --seed=%ju"),
           (uintmax_t)options->generator.random.state);
}

static enum status
generate (struct judge_options *options)
{
  if (options->tests)
    return write_test_set (options->tests) ? STATUS_SUCCESS : STATUS_TROUBLE;
  if (options->suite)
    cases_write (batch_cases (&suite_get ()->all), &app_output);
  else
    {
      if (!options->has_seed)
        settle_seed (options);
      write_random_cases (&options->generator, options->cases, &app_output);
    }
  return STATUS_SUCCESS;
}

static int
run_command (struct judge_options *options)
{
  switch (options->command)
    {
    case COMMAND_GENERATE:
      return (int)generate (options);
    case COMMAND_VALIDATE:
      return protocol_validate (options);
    case COMMAND_CHECK:
      return protocol_check (options);
    case COMMAND_GRADE:
      return (int)grade_run (options);
    default:
      settle_seed (options);
      return (int)stress_run (options->operands,
                              options->generator.random.state, options->rounds,
                              &options->rules);
    }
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
