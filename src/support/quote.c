#include <config.h>

#include "support/quote.h"

#include <langinfo.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <wctype.h>

#include "support/unicode.h"

enum
{
  LONGEST_ESCAPE = sizeof "\\U0010ffff",
  LINE_SEPARATOR = 0x2028,
  PARAGRAPH_SEPARATOR = 0x2029
};

static bool assumes_utf8;

void
quote_assume_utf8 (void)
{
  assumes_utf8 = true;
}

static bool
is_printable (int32_t character)
{
  if (character < 0xa0)
    return character >= ' ' && character <= '~' && character != '\\';
  /* The C library calls invisible characters printable.  */
  if (character >= UNICODE_BAD_BYTE || character == UNICODE_BYTE_ORDER_MARK
      || unicode_fold (character) == UNICODE_INVISIBLE)
    return false;
  return assumes_utf8
             ? character != LINE_SEPARATOR && character != PARAGRAPH_SEPARATOR
             : iswprint ((wint_t)character)
                   && strcmp (nl_langinfo (CODESET), "UTF-8") == 0;
}

static size_t
escape (int32_t character, char to[LONGEST_ESCAPE])
{
  unsigned value = (unsigned)character;
  for (const char *pair = "\nn\rr\tt\\\\"; *pair; pair += 2)
    if (character == pair[0])
      return (size_t)snprintf (to, LONGEST_ESCAPE, "\\%c", pair[1]);
  if (character < 0x80 || character >= UNICODE_BAD_BYTE)
    return (size_t)snprintf (to, LONGEST_ESCAPE, "\\x%02x", value & 0xff);
  if (character <= 0xffff)
    return (size_t)snprintf (to, LONGEST_ESCAPE, "\\u%04x", value);
  return (size_t)snprintf (to, LONGEST_ESCAPE, "\\U%08x", value);
}

struct quoted
quote_bytes (const char *bytes, size_t size)
{
  static const char more[] = "...";
  struct quoted quoted;
  const size_t room = sizeof quoted.text - LONGEST_ESCAPE - sizeof more;

  size_t used = 0;
  size_t done = 0;
  for (size_t length; done < size && used < room; done += length)
    {
      int32_t character;
      length = utf8_decode_final (bytes + done, size - done, &character);
      memcpy (quoted.text + used, bytes + done, length);
      used += is_printable (character)
                  ? length
                  : escape (character, quoted.text + used);
    }
  snprintf (quoted.text + used, sizeof more, "%s", done < size ? more : "");
  return quoted;
}

struct quoted
quote (const char *string)
{
  return quote_bytes (string, strlen (string));
}
