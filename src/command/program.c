#include <config.h>

#include "command/program.h"

#include <fcntl.h>
#include <unistd.h>

#include "support/cpu.h"
#include "support/i18n.h"
#include "support/message.h"

struct sink program_output;

static const char *program_name;

bool
program_flush (void)
{
  return sink_flush (&program_output);
}

/* Keep a file that we open from taking the number of a closed standard
   stream.  Its stand-in is opened the wrong way round, so that using it fails
   just as before.  */
static void
hold_closed_streams (void)
{
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
    if (fcntl (fd, F_GETFD) < 0
        && open ("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
      return;
}

void
program_start (const char *name)
{
  program_name = name;
  hold_closed_streams ();
  i18n_start ();
  cpu_detect ();
  sink_start (&program_output, STDOUT_FILENO);
  message_start (name, program_flush);
}

void
program_warn (const void *context, enum warning_kind kind,
              const struct remark *warning)
{
  message_warning (context, kind, warning);
}

enum status
program_serve (enum request request, const char *const help[])
{
  if (request == REQUEST_INVALID)
    {
      message_try_help ();
      return STATUS_TROUBLE;
    }
  if (request == REQUEST_VERSION)
    sink_printf (&program_output, "%s (%s) %s\n", program_name, PACKAGE_NAME,
                 PACKAGE_VERSION);
  else
    for (size_t i = 0; help[i]; i++)
      sink_text (&program_output, _ (help[i]));
  return STATUS_SUCCESS;
}

bool
program_finish (void)
{
  message_finish ();
  if (sink_close (&program_output))
    return true;
  message (_ ("write error: %s"), strerror (program_output.error));
  return false;
}
