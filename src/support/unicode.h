/* Decoding UTF-8 in any locale, and the characters that input may use in
   place of ASCII.  */

#ifndef SUPPORT_UNICODE_H
#define SUPPORT_UNICODE_H

#include <stddef.h>
#include <stdint.h>

enum
{
  /* A byte that is not valid UTF-8 decodes to this plus its value.  */
  UNICODE_BAD_BYTE = 0x110000,
  UNICODE_BYTE_ORDER_MARK = 0xfeff,
  /* What unicode_fold makes of a character that takes no room.  */
  UNICODE_INVISIBLE = -1
};

/* Decode the first character of the SIZE bytes at BYTES into *CHARACTER, and
   return its length.  If the bytes end within it, return 0, and give its first
   byte as a bad one.  */
size_t utf8_decode (const void *bytes, size_t size, int32_t *character);

/* The same where no more bytes will come, so that the length is never 0.  */
static inline size_t
utf8_decode_final (const void *bytes, size_t size, int32_t *character)
{
  size_t length = utf8_decode (bytes, size, character);
  return length > 0 ? length : 1;
}

/* The ASCII character that CHARACTER stands for in input: a space for any
   space, "5" for a full-width five.  Else CHARACTER.  */
int32_t unicode_fold (int32_t character);

#endif
