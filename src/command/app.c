#include <config.h>

#include "command/app.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "support/cpu.h"
#include "support/i18n.h"
#include "support/message.h"

struct sink app_output;

static const char *program_name;

bool
app_flush (void)
{
  return sink_flush (&app_output);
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
app_start (const char *name)
{
  program_name = name;
  hold_closed_streams ();
  i18n_start ();
  cpu_detect ();
  sink_start (&app_output, STDOUT_FILENO);
  message_start (name, app_flush);
}

int
app_open (const char *name)
{
  return strcmp (name, "-") == 0 ? STDIN_FILENO
                                 : open (name, O_RDONLY | O_CLOEXEC);
}

void
app_close (int fd)
{
  if (fd != STDIN_FILENO)
    close (fd);
}

bool
app_wants_color (int fd)
{
  const char *no_color = getenv ("NO_COLOR");
  const char *terminal = getenv ("TERM");
  return !(no_color && *no_color)
         && !(terminal && strcmp (terminal, "dumb") == 0) && isatty (fd);
}

size_t
app_terminal_width (int fd)
{
  struct winsize size;
  return ioctl (fd, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

enum status
app_serve (enum request request, const char *const help[])
{
  if (request == REQUEST_INVALID)
    {
      fprintf (stderr, _ ("Try '%s --help' for more information."),
               program_name);
      fputc ('\n', stderr);
      return STATUS_TROUBLE;
    }
  if (request == REQUEST_VERSION)
    sink_printf (&app_output, "%s (%s) %s\n", program_name, PACKAGE_NAME,
                 PACKAGE_VERSION);
  else
    for (size_t i = 0; help[i]; i++)
      sink_text (&app_output, _ (help[i]));
  return STATUS_SUCCESS;
}

bool
app_finish (void)
{
  message_finish ();
  if (sink_close (&app_output))
    return true;
  message (_ ("write error: %s"), strerror (app_output.error));
  return false;
}
