/* Messages on standard error, as "PROGRAM: FILE:LINE:COLUMN: text".  */

#ifndef SUPPORT_MESSAGE_H
#define SUPPORT_MESSAGE_H

#include <stdio.h>

#include "support/attributes.h"
#include "support/fault.h"

/* Name the PROGRAM.  FLUSH is called before each message, so that messages
   keep their order among the answers.  */
void message_start (const char *program, bool (*flush) (void));

/* The arguments must be safe to print: see quote.h.  */
void message (const char *format, ...) PRINTF_LIKE (1, 2);

/* The same for a TEXT of any length, where message would cut a long one.  */
void message_whole (const char *text);

/* Say that FILE failed with the errno ERROR.  */
void message_file_error (const char *file, int error);

/* Write FAULT of FILE, with its note, to STREAM.  */
void message_fault (FILE *stream, const char *file, const struct fault *fault);

/* Print WARNING, or only count it if there were many of its KIND.  */
void message_warning (const char *file, enum warning_kind kind,
                      const struct remark *warning);

/* Say how many warnings were only counted, if any.  */
void message_finish (void);

#endif
