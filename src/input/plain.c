/* The portable fast scan: a number is one word, and takes no loop.  */

#include <config.h>

#include "input/plain.h"

#include "support/bits.h"
#include "support/bytes.h"

/* Store the plain number at TEXT in *NUMBER.  Return its length, or 0 if
   there is none.  */
static inline size_t
convert (const unsigned char *text, uint16_t *number)
{
  /* A digit becomes its value.  A byte is no digit if its high half is set,
     either now or once 6 is added; a carry can only spoil later bytes.  */
  uint64_t values = bytes_load (text) ^ EACH_BYTE ('0');
  uint64_t others = (values | (values + EACH_BYTE (6))) & EACH_BYTE (0xf0);
  size_t length = bits_lowest (others | UINT64_C (1) << 63) / 8;
  if (length == 0 || length > PLAIN_MOST_DIGITS || *text == '0')
    return 0;

  /* Pad to four digits, then join them in twos, and the twos into one.  */
  uint32_t digits = (uint32_t)values << 8 * (PLAIN_MOST_DIGITS - length);
  digits = (digits * 10 + (digits >> 8)) & 0x00ff00ff;
  *number = (uint16_t)(digits * 100 + (digits >> 16));
  return length;
}

struct plain_run
plain_scan_portable (const unsigned char *text, size_t size,
                     uint16_t entries[PLAIN_ROOM])
{
  struct plain_run run = { 0, 0 };
  while (run.bytes < size)
    {
      uint16_t *entry = entries + run.entries;
      size_t at = run.bytes;
      size_t length = convert (text + at, entry);
      if (length == 0)
        *entry++ = PLAIN_BLANK;
      else
        {
          at += length;
          if (text[at++] != ' '
              || (length = convert (text + at, entry + 1)) == 0)
            break;
          at += length;
          entry += 2;
        }

      if (text[at] == '\r')
        at++;
      if (text[at] != '\n' || at >= size)
        break;
      run = (struct plain_run){ at + 1, (size_t)(entry - entries) };
    }
  return run;
}
