#include <config.h>

#include "support/unicode.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "support/attributes.h"

size_t
utf8_decode (const void *bytes, size_t size, int32_t *character)
{
  *character = *(const unsigned char *)bytes;
  if (*character < 0x80)
    return 1;
  *character += UNICODE_BAD_BYTE;
  char sequence[4];
  size = size < sizeof sequence ? size : sizeof sequence;
  memcpy (sequence, bytes, size);

  /* mbrtowc would refuse every such byte in the C locale.  */
  static iconv_t converter;
  if (!converter)
    converter = iconv_open ("UCS-4BE", "UTF-8");
  if ((intptr_t)converter == -1)
    return 1;

  unsigned char code[4];
  ICONV_CONST char *from = sequence;
  char *to = (char *)code;
  size_t left = size;
  size_t room = sizeof code;
  iconv (converter, &from, &left, &to, &room);
  if (room > 0)
    return errno == EINVAL && size < sizeof sequence ? 0 : 1;
  int32_t decoded = code[1] << 16 | code[2] << 8 | code[3];
  if (decoded >= UNICODE_BAD_BYTE)
    return 1;
  *character = decoded;
  return size - left;
}

int32_t
unicode_fold (int32_t character)
{
  static const struct
  {
    int32_t first, last, ascii;
  } folds[] = {
    { '\t', '\t', ' ' },
    { '\v', '\f', ' ' },
    { 0x00a0, 0x00a0, ' ' },               /* No-break space.  */
    { 0x00ab, 0x00ab, '"' },               /* Guillemets.  */
    { 0x00ad, 0x00ad, UNICODE_INVISIBLE }, /* Soft hyphen.  */
    { 0x00bb, 0x00bb, '"' },
    { 0x061c, 0x061c, UNICODE_INVISIBLE }, /* Marks of writing direction.  */
    { 0x2000, 0x200a, ' ' },               /* Typographers' spaces.  */
    { 0x200b, 0x200f, UNICODE_INVISIBLE }, /* Zero-width spaces, joiners.  */
    { 0x2018, 0x201f, '"' },               /* Curly quotes.  */
    { 0x202a, 0x202e, UNICODE_INVISIBLE },
    { 0x202f, 0x202f, ' ' },
    { 0x205f, 0x205f, ' ' },
    { 0x2060, 0x2069, UNICODE_INVISIBLE },
    { 0x2212, 0x2212, '-' },
    { 0x3000, 0x3000, ' ' }, /* Ideographic space, comma and stop.  */
    { 0x3001, 0x3001, ',' },
    { 0x3002, 0x3002, '.' },
    { 0x3008, 0x3011, '(' }, /* CJK brackets; each odd one closes.  */
    { 0x3014, 0x301b, '(' },
    { UNICODE_BYTE_ORDER_MARK, UNICODE_BYTE_ORDER_MARK, ' ' },
  };

  if (character >= 0xff01 && character <= 0xff5e)
    return character - 0xff01 + '!';
  for (size_t i = 0; i < COUNT_OF (folds) && folds[i].first <= character; i++)
    if (character <= folds[i].last)
      return folds[i].ascii == '(' && character % 2 ? ')' : folds[i].ascii;
  return character;
}
