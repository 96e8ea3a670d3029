/* Reading one input on every path through the reader: with each set of
   kernels, and cut into reads of several sizes.  With a byte a read, no fast
   scan ever sees a whole pair or row, so that path is the general code.  */

#ifndef TESTS_FUZZ_PATHS_H
#define TESTS_FUZZ_PATHS_H

#include "input/reader.h"

/* Larger boards would only make each run slow.  */
enum
{
  PATHS_LARGEST_SIDE = 300
};

struct reading
{
  bool valid;
  /* Of the cases, the warnings and the error, with their places.  */
  uint64_t digest;
  bool paths_agree;
};

/* Abort if a message is not safe to print, or an error has no place.  */
struct reading paths_read (const void *data, size_t size,
                           struct reader_options options);

#endif
