/* What both programs do at their start and at their end.  */

#ifndef COMMAND_PROGRAM_H
#define COMMAND_PROGRAM_H

#include "input/reading.h"
#include "output/sink.h"

enum status
{
  STATUS_SUCCESS,
  STATUS_INVALID,
  STATUS_TROUBLE
};

/* What a command line comes to.  */
enum request
{
  REQUEST_RUN,
  REQUEST_HELP,
  REQUEST_VERSION,
  REQUEST_INVALID
};

/* Standard output.  */
extern struct sink program_output;

/* Set up the locale, the messages, the kernels and standard output.  */
void program_start (const char *name);

/* Flush standard output; a source calls this before it waits.  */
bool program_flush (void);

/* A reader's callback that prints a warning about the file named CONTEXT.  */
void program_warn (const void *context, enum warning_kind kind,
                   const struct remark *warning);

/* Answer a REQUEST other than to run.  HELP holds the untranslated pieces of
   the help, and ends in a null pointer.  */
enum status program_serve (enum request request, const char *const help[]);

/* Close standard output.  False, after a message, if any write failed.  */
bool program_finish (void);

#endif
