/* Making a user's text safe to show.  */

#ifndef SUPPORT_QUOTE_H
#define SUPPORT_QUOTE_H

#include <stddef.h>

/* Returned by value, so that it can be an argument:
   printf ("%s", quote (name).text).  */
struct quoted
{
  char text[1024];
};

/* The SIZE bytes at BYTES, with C escapes for whatever a terminal would not
   show as it is.  What does not fit is replaced by "...".  */
struct quoted quote_bytes (const char *bytes, size_t size);

/* The same for a string.  */
struct quoted quote (const char *string);

/* From now on, keep printable UTF-8 whatever the locale.  */
void quote_assume_utf8 (void);

#endif
