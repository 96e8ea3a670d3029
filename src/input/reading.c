#include <config.h>

#include "input/reading.h"

#include <stdarg.h>
#include <stdio.h>

#include "support/i18n.h"

void
reading_warn (const struct reading *reading, enum warning_kind kind,
              struct place place, const char *format, ...)
{
  if (!reading->options.warn)
    return;
  struct remark warning;
  warning.place = place;

  va_list arguments;
  va_start (arguments, format);
  vsnprintf (warning.text, sizeof warning.text, format, arguments);
  va_end (arguments);
  reading->options.warn (reading->options.context, kind, &warning);
}

void
reading_warn_lone_zero (const struct reading *reading, struct place place)
{
  reading_warn (reading, WARNING_LONE_ZERO, place,
                _ ("a lone '0' is taken as the end, which should be '0 0'"));
}

void
reading_warn_after_end (const struct reading *reading, struct place place)
{
  reading_warn (reading, WARNING_AFTER_END, place,
                _ ("the input goes on after '0 0'; use --ignore-zeros to read "
                   "the rest"));
}

bool
reading_refuse_side (struct reading *reading, struct place place,
                     uintmax_t side)
{
  return fault_set (&reading->fault, place,
                    _ ("a side of the board must be from 1 to %zu, not %ju"),
                    reading->largest_side, side);
}

bool
reading_refuse_huge (struct reading *reading, struct place place,
                     const struct excerpt *excerpt)
{
  return fault_set (&reading->fault, place,
                    _ ("the number '%s' is far too large; a side of the board "
                       "is at most %zu"),
                    text_quote_excerpt (excerpt).text, reading->largest_side);
}
