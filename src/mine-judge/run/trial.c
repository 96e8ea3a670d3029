#include <config.h>

#include "mine-judge/run/trial.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

/* Open a new file in FOLDER twice, and remove its name.  Return 0 or an
   errno.  */
static int
open_nameless (const char *folder, int *writer, int *reader)
{
  char name[4096];
  if (snprintf (name, sizeof name, "%s/mine-judge.XXXXXX", folder)
      >= (int)sizeof name)
    return ENAMETOOLONG;

  /* No signal may come while the file has a name.  */
  sigset_t all;
  sigset_t usual;
  sigfillset (&all);
  sigprocmask (SIG_BLOCK, &all, &usual);
  *writer = mkstemp (name);
  *reader = *writer < 0 ? -1 : open (name, O_RDONLY | O_CLOEXEC);
  int error = *reader < 0 ? errno : 0;
  if (*writer >= 0)
    {
      unlink (name);
      fcntl (*writer, F_SETFD, FD_CLOEXEC);
    }
  sigprocmask (SIG_SETMASK, &usual, NULL);
  return error;
}

bool
trial_start (struct trial *trial, char *const *command)
{
  const char *folder = getenv ("TMPDIR");
  if (!folder || !*folder)
    folder = "/tmp";
  int writer = -1;
  int error = open_nameless (folder, &writer, &trial->child.input);
  if (error)
    {
      message (_ ("cannot make a temporary file in '%s': %s"),
               quote (folder).text, strerror (error));
      return false;
    }
  sink_start (&trial->input, writer);
  trial->child.command = command;
  child_prepare ();
  return true;
}

static bool
write_input (struct trial *trial, const struct batch *batch)
{
  struct sink *input = &trial->input;
  if (lseek (input->fd, 0, SEEK_SET) != 0 || ftruncate (input->fd, 0) != 0)
    input->error = errno;
  batch_write (batch, input);
  if (!sink_flush (input))
    message (_ ("cannot write a temporary file: %s"), strerror (input->error));
  return !input->error;
}

/* Room for the right output in any layout.  */
static size_t
output_limit (const struct batch *batch)
{
  size_t limit = 64 * 1024;
  for (size_t i = 0; i < batch->count; i++)
    limit += 4 * (batch->cases[i].side + 2) * (batch->cases[i].side + 2);
  return limit;
}

static bool
run_child (struct child *child)
{
  lseek (child->input, 0, SEEK_SET);
  int error = child_run (child);
  if (error)
    message (_ ("cannot run '%s': %s"), quote (child->command[0]).text,
             strerror (error));
  if (error == ENOEXEC || error == EACCES)
    message (_ ("compile it first, or name its interpreter, as in '-- python3 "
                "solution.py'"));
  else if (error == ENOENT && !strchr (child->command[0], '/')
           && access (child->command[0], F_OK) == 0)
    message (
        _ ("to run a program in this folder, put './' in front of its name"));
  return !error;
}

static enum failure_kind
judge_output (struct trial *trial, struct failure *failure)
{
  const struct growing *output = &trial->child.output;
  struct checker *checker = &trial->checker;
  lseek (trial->child.input, 0, SEEK_SET);
  source_from_fd (&trial->source, trial->child.input, NULL);
  reader_start (&trial->reader, &trial->source,
                &(struct reader_options){ .format = INPUT_JUDGE });
  source_from_memory (&checker->source, output->items, output->size, SIZE_MAX);
  if (!check_outputs (&trial->reader, &trial->game, checker, 1))
    {
      message ("%s", trial->reader.reading.fault.error.text);
      return FAILURE_TROUBLE;
    }

  snprintf (failure->reason, sizeof failure->reason, "%.*s",
            (int)checker->report.used, checker->report.buffer);
  if (checker->verdict == VERDICT_ACCEPTED)
    return FAILURE_NONE;
  return checker->verdict == VERDICT_LAYOUT ? FAILURE_LAYOUT : FAILURE_WRONG;
}

void
trial_run (struct trial *trial, const struct batch *batch,
           int64_t milliseconds, struct failure *failure)
{
  struct child *child = &trial->child;
  child->milliseconds = milliseconds;
  child->output_limit = output_limit (batch);
  *failure = (struct failure){ .kind = FAILURE_TROUBLE };
  if (!write_input (trial, batch) || !run_child (child))
    return;

  failure->errors = child->errors;
  failure->flooded = child->end == CHILD_FLOODED;
  if (child->end == CHILD_TIMED_OUT)
    failure->kind = FAILURE_TIME_OUT;
  else if (!failure->flooded && child->code != 0)
    {
      failure->kind
          = child->end == CHILD_SIGNALED ? FAILURE_SIGNAL : FAILURE_STATUS;
      failure->code = child->code;
    }
  else
    failure->kind = judge_output (trial, failure);
}
