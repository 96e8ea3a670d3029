/* What both programs do at their start and at their end.  */

#ifndef COMMAND_APP_H
#define COMMAND_APP_H

#include "output/sink.h"

enum status
{
  STATUS_SUCCESS,
  STATUS_INVALID,
  STATUS_TROUBLE
};

static inline enum status
status_worse (enum status one, enum status other)
{
  return one > other ? one : other;
}

/* What a command line comes to.  */
enum request
{
  REQUEST_RUN,
  REQUEST_HELP,
  REQUEST_VERSION,
  REQUEST_INVALID
};

/* Standard output.  */
extern struct sink app_output;

/* Set up the locale, the messages, the kernels and standard output.  */
void app_start (const char *name);

/* Flush standard output; a reader calls this before it waits.  */
bool app_flush (void);

/* Open the file NAME for reading, or standard input if that is "-".  Return
   its descriptor, or -1 with errno set.  */
int app_open (const char *name);
void app_close (int fd);

/* Whether to colour what is written to FD, if the user has not said.  */
bool app_wants_color (int fd);

/* The columns of the terminal at FD, or 0 if there is none.  */
size_t app_terminal_width (int fd);

/* Answer a REQUEST other than to run.  HELP holds the untranslated pieces of
   the help, and ends in a null pointer.  */
enum status app_serve (enum request request, const char *const help[]);

/* Close standard output.  False, after a message, if any write failed.  */
bool app_finish (void);

#endif
