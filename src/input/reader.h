/* Reading cases in any input format.  This is the only header of the folder
   that other folders include.  */

#ifndef INPUT_READER_H
#define INPUT_READER_H

#include "solver/testcase.h"
#include "support/fault.h"

enum input_format
{
  INPUT_JUDGE,
  INPUT_GRID,
  INPUT_DIGITS,
  INPUT_FORMATS
};

/* The names of the formats, in their order, ending in a null pointer.  */
extern const char *const reader_format_names[INPUT_FORMATS + 1];

/* All may be zero.  */
struct reader_options
{
  enum input_format format;
  /* Judge input must be exactly as the statement allows.  */
  bool strict;
  bool ignore_zeros;
  /* Messages may name the option that would read the file.  */
  bool suggests_input;
  /* If not 0, a lower limit than the usual one.  */
  size_t largest_side;
  struct warner warner;
  /* Called before a read that would block.  False stops the reading, with the
     error ECANCELED.  */
  bool (*before_wait) (void);
};

enum read_result
{
  READ_CASE,
  READ_END,
  READ_FAULT
};

struct reader;

/* A reader of FD, which it does not close.  Null if out of memory.  */
struct reader *reader_open (int fd, const struct reader_options *options);

/* The same for the SIZE bytes at BYTES, of which one read gets at most
   STEP.  */
struct reader *reader_open_memory (const void *bytes, size_t size, size_t step,
                                   const struct reader_options *options);

void reader_close (struct reader *reader);

/* Read the next case into TESTCASE, or set FAULT.  There is no next call after
   READ_END or READ_FAULT.  */
enum read_result reader_next (struct reader *reader, struct testcase *testcase,
                              struct fault *fault);

/* Where the latest case starts.  */
struct place reader_place (const struct reader *reader);

#endif
