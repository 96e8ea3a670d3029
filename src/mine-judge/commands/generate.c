#include <config.h>

#include "mine-judge/commands/commands.h"

#include <fcntl.h>
#include <unistd.h>

#include "mine-judge/generate/suite.h"
#include "mine-judge/process/signals.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "output/formats/format.h"
#include "support/message.h"

static void
write_case (const struct format *format, const struct testcase *testcase,
            struct sink *sink)
{
  static struct game game;
  must_allocate (game_play (&game, testcase));
  format->write (
      sink, &(struct answer){ .game = &game, .style = &(struct style){ 0 } });
}

/* Squares are written as judge input, and rectangles as grid input.  */
static void
write_random_cases (struct generator generator, uintmax_t count,
                    struct sink *sink)
{
  const struct format *format
      = generator.columns ? &format_grid : &format_pairs;
  struct testcase testcase = { 0 };
  for (uintmax_t i = 0; i < count && !sink->error; i++)
    {
      generate_case (&generator, &testcase);
      write_case (format, &testcase, sink);
    }
  if (format->trailer)
    sink_text (sink, format->trailer);
  testcase_free (&testcase);
}

/* File number INDEX of the test set: each test has its input, and then its
   answers.  */
static struct short_string
test_file_name (const char *folder, size_t index)
{
  return short_printf ("%s/%s.%s", folder, suite_get ()->tests[index / 2].name,
                       index % 2 ? "ans" : "in");
}

/* FD is as for sink_start.  Return 0 or an errno.  */
static int
fill_test_file (int fd, size_t index)
{
  static struct sink sink;
  sink_start (&sink, fd);
  struct cases cases = suite_get ()->tests[index / 2].cases;
  if (index % 2 == 0)
    cases_write (cases, &sink);
  for (size_t i = 0; index % 2 && i < cases.count; i++)
    write_case (&format_exact, &cases.items[i], &sink);
  sink_close (&sink);
  return sink.error;
}

/* False after a message.  If a file exists or cannot be written, none is
   left.  */
static bool
write_test_set (const char *folder)
{
  if (!file_make_folder (folder))
    return false;
  /* No signal may leave a part of the set either.  */
  signal (SIGXFSZ, SIG_IGN);
  signals_hold ();
  size_t made = 0;
  int error = 0;
  for (size_t i = 0; i < 2 * suite_get ()->test_count && !error; i++)
    {
      const struct short_string name = test_file_name (folder, i);
      int fd = open (name.text, O_WRONLY | O_CREAT | O_EXCL, 0666);
      if ((error = fill_test_file (fd, i)) != 0)
        message_file_error (name.text, error);
      made += fd >= 0;
    }
  for (size_t i = 0; error && i < made; i++)
    unlink (test_file_name (folder, i).text);
  signals_release ();
  return !error;
}

int
command_generate (const struct judge_options *options)
{
  if (options->tests)
    return write_test_set (options->tests) ? STATUS_SUCCESS : STATUS_TROUBLE;
  if (options->suite)
    cases_write (batch_cases (&suite_get ()->all), &app_output);
  else
    write_random_cases (options->generator, options->cases, &app_output);
  return STATUS_SUCCESS;
}
