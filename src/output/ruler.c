#include <config.h>

#include "output/ruler.h"

int
ruler_digits (size_t number)
{
  int digits = 1;
  for (; number >= 10; number /= 10)
    digits++;
  return digits;
}

size_t
ruler_top_unit (size_t number)
{
  size_t unit = 1;
  while (number / unit >= 10)
    unit *= 10;
  return unit;
}

void
ruler_write_columns (struct sink *sink, size_t first, size_t count,
                     size_t unit)
{
  for (size_t number = first + 1; number <= first + count; number++)
    {
      sink_char (sink, ' ');
      sink_char (sink, (char)(number < unit ? ' ' : '0' + number / unit % 10));
    }
}
