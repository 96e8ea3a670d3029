#include <config.h>

#include "command/program.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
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

int
program_open (const char *name)
{
  return strcmp (name, "-") == 0 ? STDIN_FILENO
                                 : open (name, O_RDONLY | O_CLOEXEC);
}

void
program_close (int fd)
{
  if (fd != STDIN_FILENO)
    close (fd);
}

bool
program_wants_color (int fd)
{
  const char *no_color = getenv ("NO_COLOR");
  const char *terminal = getenv ("TERM");
  return !(no_color && *no_color)
         && !(terminal && strcmp (terminal, "dumb") == 0) && isatty (fd);
}

size_t
program_terminal_width (int fd)
{
  struct winsize size;
  return ioctl (fd, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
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
