/* What the readers of all formats share: their options, the text, the case
   that they fill, and the messages that they have in common.  */

#ifndef INPUT_READING_H
#define INPUT_READING_H

#include "input/text.h"
#include "solver/board.h"

/* The statement's bound on N.  */
enum
{
  JUDGE_LARGEST_SIDE = 100
};

enum input_format
{
  INPUT_JUDGE,
  INPUT_GRID
};

struct reader_options
{
  enum input_format format;
  bool strict;
  bool ignore_zeros;
  /* Given each warning and CONTEXT.  May be null.  */
  void (*warn) (const void *context, enum warning_kind kind,
                const struct remark *warning);
  const void *context;
};

enum read_result
{
  READ_CASE,
  READ_END,
  READ_FAULT
};

struct reading
{
  struct reader_options options;
  size_t largest_side;
  struct text text;

  /* After READ_CASE: the case, and where it starts.  */
  struct board board;
  struct touches touches;
  struct place place;

  /* After READ_FAULT.  */
  struct fault fault;
};

COLD void reading_warn (const struct reading *reading, enum warning_kind kind,
                        struct place place, const char *format, ...)
    PRINTF_LIKE (4, 5);

/* Warn that a lone 0 at PLACE was taken for "0 0".  */
void reading_warn_lone_zero (const struct reading *reading,
                             struct place place);

/* Warn that what starts at PLACE, after "0 0", is not read.  */
void reading_warn_after_end (const struct reading *reading,
                             struct place place);

/* Make the fault say that SIDE, at PLACE, is 0 or too large.  Return false. */
COLD bool reading_refuse_side (struct reading *reading, struct place place,
                               uintmax_t side);

/* Make the fault say that the number in EXCERPT is beyond any use.  Return
   false.  */
COLD bool reading_refuse_huge (struct reading *reading, struct place place,
                               const struct excerpt *excerpt);

#endif
