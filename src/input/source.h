/* Stage 1: bytes, from a file descriptor or from memory.  */

#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Set the first two or the next three members, and zero the rest.  */
struct source
{
  int fd;
  /* If not null: called before a read that would block.  False stops the
     reading, with the error ECANCELED.  */
  bool (*before_wait) (void);

  /* If MEMORY_STEP is not 0, serve these bytes, at most that many a read.  */
  const unsigned char *memory;
  size_t memory_size, memory_step;

  bool ended;
  /* If the input has ended: 0, or the errno of the failed read.  */
  int error;
  int64_t deadline;
  unsigned late_reads;
};

/* Read at most ROOM bytes into TO, and return how many; 0 at the end.  */
size_t source_read (struct source *source, unsigned char *to, size_t room);

/* If the input is a terminal, read no more of it.  */
void source_end_if_terminal (struct source *source);

/* The same, and treat as the end any read that fails or has to wait until more
   than a tenth of a second from now.  This is for improving a message: no
   answer and no status may depend on what is read after it.  */
void source_set_timeout (struct source *source);

#endif
