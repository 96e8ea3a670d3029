#include <config.h>

#include "mine-judge/generate/write.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "mine-judge/files.h"
#include "mine-judge/generate/suite.h"
#include "mine-judge/memory.h"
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

void
write_random_cases (struct generator *generator, uintmax_t count,
                    struct sink *sink)
{
  const struct format *format
      = generator->columns ? &format_grid : &format_pairs;
  struct testcase testcase = { 0 };
  for (uintmax_t i = 0; i < count && !sink->error; i++)
    {
      generate_case (generator, &testcase);
      write_case (format, &testcase, sink);
    }
  if (format->trailer)
    sink_text (sink, format->trailer);
  testcase_free (&testcase);
}

/* Each returns 0 or an errno for the file NAME, which is to hold CASES or,
   if ANSWERS, their answers.  */
typedef int file_action (const char *name, struct cases cases, bool answers);

static int
check_absent (const char *name, struct cases cases, bool answers)
{
  (void)cases;
  (void)answers;
  struct stat status;
  return lstat (name, &status) == 0 ? EEXIST : 0;
}

static int
write_file (const char *name, struct cases cases, bool answers)
{
  static struct sink sink;
  int fd = open (name, O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (fd < 0)
    return errno;
  sink_start (&sink, fd);
  if (!answers)
    cases_write (cases, &sink);
  for (size_t i = 0; answers && i < cases.count; i++)
    write_case (&format_exact, &cases.items[i], &sink);
  sink_close (&sink);
  return sink.error;
}

static bool
for_each_file (const char *folder, file_action *action)
{
  const struct suite *suite = suite_get ();
  int error = 0;
  for (size_t i = 0; i < 2 * suite->test_count && !error; i++)
    {
      const struct test *test = &suite->tests[i / 2];
      char *name = string_printf ("%s/%s.%s", folder, test->name,
                                  i % 2 ? "ans" : "in");
      if ((error = action (name, test->cases, i % 2)) != 0)
        message_file_error (name, error);
      free (name);
    }
  return !error;
}

bool
write_test_set (const char *folder)
{
  return file_make_folder (folder) && for_each_file (folder, check_absent)
         && for_each_file (folder, write_file);
}
