/* Running out of memory ends mine-judge, which has no answers to lose.  */

#ifndef MINE_JUDGE_UTIL_MEMORY_H
#define MINE_JUDGE_UTIL_MEMORY_H

#include <stdbool.h>
#include <stdio.h>

#include "mine-judge/util/slice.h"
#include "support/attributes.h"

/* If memory runs out from now on, exit with STATUS, and put WORD before the
   message unless it is null.  */
void memory_set_exit (int status, const char *word);

/* Say that memory has run out, and exit with trouble.  */
_Noreturn void memory_exhausted (void);

static inline void
must_allocate (bool succeeded)
{
  if (!succeeded)
    memory_exhausted ();
}

/* Add TEXT to BYTES.  */
static inline void
bytes_add (struct vector *bytes, struct slice text)
{
  must_allocate (VECTOR_APPEND (bytes, text.start, slice_size (text)));
}

/* A new string, made as by printf.  */
char *string_printf (const char *format, ...) PRINTF_LIKE (1, 2);

/* A new string with the bytes of TEXT.  */
char *string_of (struct slice text);

/* A string that is needed only for a moment.  It is returned by value, so
   nobody has to free it.  A longer one is cut, but is then still too long for
   the name of a file.  */
struct short_string
{
  char text[8192];
};

/* As string_printf and string_of.  */
struct short_string short_printf (const char *format, ...) PRINTF_LIKE (1, 2);
struct short_string short_of (struct slice text);

/* A new string that is written as a file is.  */
struct string_stream
{
  FILE *file;
  char *string;
  size_t size;
};
FILE *string_open (struct string_stream *stream);
char *string_close (struct string_stream *stream);

/* SIZE new bytes, all zero.  */
void *memory_allocate (size_t size);

#endif
