#include <config.h>

#include "mine-judge/util/progress.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "command/app.h"

/* The bytes of the line that is shown, which are no fewer than its
   columns.  */
static int shown;

void
progress_clear (void)
{
  if (shown > 0)
    fprintf (stderr, "%*s\r", shown, "");
  shown = 0;
}

void
progress_show (const char *activity, uintmax_t step, uintmax_t steps)
{
  if (!isatty (STDERR_FILENO))
    return;
  char line[256];
  snprintf (line, sizeof line, steps ? "%s %ju/%ju" : "%s", activity, step,
            steps);

  /* A line that wraps could not be written over.  The cursor goes back, so
     that a message can write over it too.  */
  size_t width = app_terminal_width (STDERR_FILENO);
  progress_clear ();
  if (width > 0 && strlen (line) >= width)
    return;
  shown = (int)strlen (line);
  fprintf (stderr, "%s\r", line);
}
