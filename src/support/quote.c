#include <config.h>

#include "support/quote.h"

#include <stdio.h>
#include <string.h>

#include "support/i18n.h"
#include "support/unicode.h"

enum
{
  LONGEST_ESCAPE = sizeof "\\U0010ffff"
};

static bool
is_printable (int32_t character)
{
  bool breaks_line = character == 0x2028 || character == 0x2029;
  if (character >= UNICODE_BAD_BYTE || unicode_is_control (character)
      || unicode_is_invisible (character) || breaks_line || character == 0xfeff
      || character == '\\')
    return false;
  return character < 0x80 || i18n_writes_utf8 ();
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
  while (done < size && used < room)
    {
      int32_t character;
      done += utf8_decode ((const unsigned char *)bytes + done, size - done,
                           &character);
      char *to = quoted.text + used;
      used += is_printable (character) ? utf8_encode (character, to)
                                       : escape (character, to);
    }
  snprintf (quoted.text + used, sizeof more, "%s", done < size ? more : "");
  return quoted;
}

struct quoted
quote (const char *string)
{
  return quote_bytes (string, strlen (string));
}
