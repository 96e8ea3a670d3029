/* Bytes from a file descriptor or from memory, through a fixed buffer.  */

#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum
{
  SOURCE_BLOCK = 64 * 1024,
  /* This many bytes before NEXT and after END may be read.  */
  SOURCE_MARGIN = 64
};

/* Called before a read that would block.  False stops the reading, with the
   error ECANCELED.  */
typedef bool source_wait_function (void);

struct source
{
  /* The bytes that are buffered and not yet used.  */
  const unsigned char *next, *end;
  /* If the input has ended: 0, or the errno of the failed read.  */
  int error;
  bool ended;

  int fd; /* Or -1 for memory.  */
  bool is_regular;
  source_wait_function *before_wait;
  int64_t deadline; /* Or 0 for none.  */

  const unsigned char *memory;
  size_t memory_left, memory_step;

  unsigned char buffer[SOURCE_MARGIN + SOURCE_BLOCK + SOURCE_MARGIN];
};

/* BEFORE_WAIT may be null.  */
void source_from_fd (struct source *source, int fd,
                     source_wait_function *before_wait);

/* The same for the file NAME, or standard input if that is "-".  Return 0 or
   an errno.  */
int source_open (struct source *source, const char *name,
                 source_wait_function *before_wait);

/* Close what source_open opened.  */
void source_close (struct source *source);

/* Serve the SIZE bytes at BYTES, at most STEP of them a read.  */
void source_from_memory (struct source *source, const void *bytes, size_t size,
                         size_t step);

/* What follows no longer matters much: from now on a failed read counts as
   the end, and so does any read from a terminal, or from a pipe after a tenth
   of a second.  */
void source_lose_patience (struct source *source);

bool source_refill (struct source *source, size_t wanted);

/* Have at least WANTED bytes, a handful, at NEXT.  False if the input ends
   first.  */
static inline bool
source_need (struct source *source, size_t wanted)
{
  return (size_t)(source->end - source->next) >= wanted
         || source_refill (source, wanted);
}

#endif
