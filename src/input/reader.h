/* Reading cases in any input format.  This is the folder's front door.  */

#ifndef INPUT_READER_H
#define INPUT_READER_H

#include "input/grid-reader.h"
#include "input/judge-reader.h"

/* Starts zeroed.  It may read one source after another, keeping its
   memory.  */
struct reader
{
  struct reading reading;
  bool started;
  struct judge_reader judge;
  struct grid_reader grid;
};

/* The names of the formats, in their order, ending in a null pointer.  */
extern const char *const reader_format_names[];

void reader_start (struct reader *reader, struct source *source,
                   const struct reader_options *options);

/* Read the next case into READER->reading, where it lasts until the next
   call.  There is no next call after READ_END or READ_FAULT.  */
enum read_result reader_next (struct reader *reader);

#endif
