/* UTF-8, and the few facts about characters that must not vary with the
   locale.  */

#ifndef SUPPORT_UNICODE_H
#define SUPPORT_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum
{
  UTF8_LONGEST = 4,
  /* A byte that is not valid UTF-8 decodes to this plus its value.  */
  UNICODE_BAD_BYTE = 0x110000
};

/* The length of the sequence that LEAD starts: 1 if it starts none.  */
size_t utf8_length (unsigned char lead);

static inline bool
utf8_continues (unsigned char byte)
{
  return (byte & 0xc0) == 0x80;
}

/* Decode the first character of the SIZE bytes at BYTES, at least one, into
 *CHARACTER, and return its length.  */
size_t utf8_decode (const unsigned char *bytes, size_t size,
                    int32_t *character);

/* The reverse, for bad bytes too.  */
size_t utf8_encode (int32_t character, char bytes[UTF8_LONGEST]);

/* Whether CHARACTER takes no room: zero-width spaces and joiners, the soft
   hyphen and the marks of writing direction.  */
bool unicode_is_invisible (int32_t character);

/* Whether CHARACTER is a C0 or C1 control, or DEL.  */
bool unicode_is_control (int32_t character);

/* Whether CHARACTER is a letter of some script, judged by its block.  */
bool unicode_is_letter (int32_t character);

/* The ASCII character that CHARACTER stands for in a list of numbers: a
   space for any space, "5" for a full-width five.  Else CHARACTER.  */
int32_t unicode_fold (int32_t character);

#endif
