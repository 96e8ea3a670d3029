#include <config.h>

#include "support/unicode.h"

#include "support/attributes.h"

struct range
{
  int32_t first, last;
};

static bool
within (int32_t character, struct range range)
{
  return range.first <= character && character <= range.last;
}

static bool
within_any (int32_t character, const struct range *ranges, size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (within (character, ranges[i]))
      return true;
  return false;
}

size_t
utf8_length (unsigned char lead)
{
  if (lead < 0xc2 || lead > 0xf4)
    return 1;
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

size_t
utf8_decode (const unsigned char *bytes, size_t size, int32_t *character)
{
  static const int32_t least[] = { 0, 0, 0x80, 0x800, 0x10000 };
  static const struct range surrogates = { 0xd800, 0xdfff };

  size_t length = utf8_length (bytes[0]);
  *character = bytes[0] < 0x80 ? bytes[0] : UNICODE_BAD_BYTE + bytes[0];
  if (length == 1 || length > size)
    return 1;

  int32_t value = bytes[0] & (0x7f >> length);
  for (size_t i = 1; i < length; i++)
    {
      if (!utf8_continues (bytes[i]))
        return 1;
      value = value << 6 | (bytes[i] & 0x3f);
    }
  if (value < least[length] || value >= UNICODE_BAD_BYTE
      || within (value, surrogates))
    return 1;
  *character = value;
  return length;
}

size_t
utf8_encode (int32_t character, char bytes[UTF8_LONGEST])
{
  if (character < 0x80 || character >= UNICODE_BAD_BYTE)
    {
      bytes[0] = (char)(character & 0xff);
      return 1;
    }
  size_t length = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
  for (size_t i = length - 1; i > 0; i--, character >>= 6)
    bytes[i] = (char)(0x80 | (character & 0x3f));
  bytes[0] = (char)((0xff00 >> length & 0xff) | character);
  return length;
}

bool
unicode_is_invisible (int32_t character)
{
  static const struct range invisible[] = {
    { 0x00ad, 0x00ad }, { 0x061c, 0x061c }, { 0x200b, 0x200f },
    { 0x202a, 0x202e }, { 0x2060, 0x2069 },
  };
  return within_any (character, invisible, COUNT_OF (invisible));
}

bool
unicode_is_control (int32_t character)
{
  return within (character, (struct range){ 0, 0x1f })
         || within (character, (struct range){ 0x7f, 0x9f });
}

bool
unicode_is_letter (int32_t character)
{
  static const struct range letters[] = {
    { 'A', 'Z' },         { 'a', 'z' },
    { 0x00c0, 0x00d6 }, /* Latin, around the signs for times */
    { 0x00d8, 0x00f6 }, /* and divide.  */
    { 0x00f8, 0x065f }, /* Latin to Arabic, without */
    { 0x066e, 0x06ef }, /* the Arabic */
    { 0x06fa, 0x1fff }, /* and Persian digits; the scripts of Asia.  */
    { 0x2c00, 0x2dff }, /* Glagolitic to Ethiopic.  */
    { 0x3040, 0x31ff }, /* Kana and Bopomofo.  */
    { 0x3400, 0xd7ff }, /* Han, Yi and Hangul.  */
    { 0xf900, 0xfdff }, /* Compatibility forms.  */
    { 0xfe70, 0xfefc },   { 0xff66, 0xffdc },
    { 0x10000, 0x1bfff }, /* Rarer scripts.  */
    { 0x1e000, 0x1e9ff }, { 0x20000, 0x3ffff },
  };
  return within_any (character, letters, COUNT_OF (letters));
}

int32_t
unicode_fold (int32_t character)
{
  static const struct range full_width = { 0xff01, 0xff5e };
  static const struct
  {
    struct range range;
    char ascii;
  } folds[] = {
    { { '\t', '\t' }, ' ' },
    { { '\v', '\f' }, ' ' },
    { { 0x00a0, 0x00a0 }, ' ' }, /* No-break space.  */
    { { 0x00ab, 0x00ab }, '"' }, /* Guillemets.  */
    { { 0x00bb, 0x00bb }, '"' },
    { { 0x2000, 0x200a }, ' ' }, /* Typographers' spaces.  */
    { { 0x2018, 0x201f }, '"' }, /* Curly quotes.  */
    { { 0x202f, 0x202f }, ' ' },
    { { 0x205f, 0x205f }, ' ' },
    { { 0x2212, 0x2212 }, '-' },
    { { 0x3000, 0x3000 }, ' ' }, /* Ideographic space, comma and stop.  */
    { { 0x3001, 0x3001 }, ',' },
    { { 0x3002, 0x3002 }, '.' },
    { { 0x3008, 0x3011 }, '(' }, /* CJK brackets, which need not balance.  */
    { { 0x3014, 0x301b }, '(' },
    { { 0xfeff, 0xfeff }, ' ' }, /* A byte order mark out of place.  */
  };

  if (within (character, full_width))
    return character - full_width.first + '!';
  for (size_t i = 0; i < COUNT_OF (folds); i++)
    if (within (character, folds[i].range))
      return folds[i].ascii;
  return character;
}
