#include <config.h>

#include "input/text.h"

#include <stdio.h>
#include <string.h>

#include "support/i18n.h"
#include "support/unicode.h"

enum
{
  CTRL_Z = 0x1a,
  REPLACEMENT_CHARACTER = 0xfffd,
  HIGH_SURROGATE = 0xd800,
  LOW_SURROGATE = 0xdc00,
  SURROGATE_BITS = 0x3ff
};

void
text_start (struct text *text, struct source *source, bool joins)
{
  *text = (struct text){ .source = source, .place = { 1, 1 }, .joins = joins };
}

/* The length of the byte order mark that comes next, or 0.  */
static size_t
find_mark (struct text *text)
{
  static const char *const marks[] = { [ENCODING_UTF8] = "\xef\xbb\xbf",
                                       [ENCODING_UTF16_LITTLE] = "\xff\xfe",
                                       [ENCODING_UTF16_BIG] = "\xfe\xff" };

  struct source *source = text->source;
  for (size_t encoding = 0; encoding < COUNT_OF (marks); encoding++)
    {
      const char *mark = marks[encoding];
      size_t same = 0;
      while (mark[same] && source_need (source, same + 1)
             && source->next[same] == (unsigned char)mark[same])
        same++;
      if (!mark[same])
        {
          text->encoding = (enum encoding)encoding;
          text->between_files = false;
          return same;
        }
    }
  return 0;
}

void
text_take_mark (struct text *text)
{
  size_t length = find_mark (text);
  text->source->next += length;
}

/* The byte or the 16-bit unit that starts OFFSET bytes ahead, or TEXT_END.  */
static int32_t
unit_at (const struct text *text, size_t offset)
{
  struct source *source = text->source;
  if (!source_need (source,
                    offset + (text->encoding == ENCODING_UTF8 ? 1 : 2)))
    return TEXT_END;
  const unsigned char *bytes = source->next + offset;
  if (text->encoding == ENCODING_UTF8)
    return bytes[0];
  return text->encoding == ENCODING_UTF16_BIG ? bytes[0] << 8 | bytes[1]
                                              : bytes[1] << 8 | bytes[0];
}

static void
decode_utf8 (struct text *text)
{
  struct source *source = text->source;
  size_t length = utf8_length (*source->next);
  size_t have = 1;
  while (have < length && source_need (source, have + 1)
         && utf8_continues (source->next[have]))
    have++;
  text->width = utf8_decode (source->next, have, &text->written);
}

static void
decode_utf16 (struct text *text)
{
  int32_t unit = unit_at (text, 0);
  text->width = 2;
  text->written = unit;
  if (unit == TEXT_END)
    {
      /* DOS appends its Ctrl-Z as one byte, whatever the encoding.  */
      int32_t byte = *text->source->next;
      text->width = 1;
      text->written = byte == CTRL_Z ? byte : UNICODE_BAD_BYTE + byte;
    }
  else if ((unit & ~SURROGATE_BITS) == HIGH_SURROGATE
           && (unit_at (text, 2) & ~SURROGATE_BITS) == LOW_SURROGATE)
    {
      text->width = 4;
      text->written = 0x10000
                      + ((unit & SURROGATE_BITS) << 10
                         | (unit_at (text, 2) & SURROGATE_BITS));
    }
  else if ((unit & ~SURROGATE_BITS) == HIGH_SURROGATE
           || (unit & ~SURROGATE_BITS) == LOW_SURROGATE)
    text->written = REPLACEMENT_CHARACTER;
}

/* A file in UTF-16 starts with a mark.  After one, two bytes that read well
   as UTF-8, and so hold no NUL, start a file in UTF-8.  */
static void
notice_return_to_utf8 (struct text *text)
{
  struct source *source = text->source;
  if (text->encoding == ENCODING_UTF8 || text->place.column != 1
      || !source_need (source, 2))
    return;
  unsigned char first = source->next[0];
  unsigned char second = source->next[1];
  if (first < 0x80 ? first && second && second < 0x80
                   : utf8_length (first) > 1 && utf8_continues (second))
    text->encoding = ENCODING_UTF8;
}

/* Whether no more than a line end follows the Ctrl-Z that comes next.  */
static bool
ctrl_z_is_final (const struct text *text)
{
  size_t offset = text->width;
  if (unit_at (text, offset) == '\r')
    offset += text->width;
  if (unit_at (text, offset) == '\n')
    offset += text->width;
  return !source_need (text->source, offset + 1);
}

static int32_t
decode_next (struct text *text)
{
  struct source *source = text->source;
  for (;; source->next += text->width)
    {
      text->width = text->joins ? find_mark (text) : 0;
      if (text->width)
        return TEXT_JOIN;
      if (!source_need (source, 1))
        return TEXT_END;

      if (text->between_files)
        notice_return_to_utf8 (text);
      if (text->encoding == ENCODING_UTF8)
        decode_utf8 (text);
      else
        decode_utf16 (text);

      int32_t written = text->written;
      if (written == '\n' && text->place.column == 1
          && text->place.line == text->line_after_cr)
        text->line_after_cr = 0;
      else if (written == '\n' || written == '\r')
        return '\n';
      else if (written == CTRL_Z && text->joins)
        return TEXT_JOIN;
      else if (written == CTRL_Z && ctrl_z_is_final (text))
        return TEXT_END;
      else if (unicode_is_invisible (written))
        text->place.column++;
      else
        return unicode_fold (written);
    }
}

int32_t
text_decode (struct text *text)
{
  text->character = decode_next (text);
  if (text->source->error)
    text->character = TEXT_BROKEN;
  return text->character;
}

void
text_add_to_excerpt (const struct text *text, struct excerpt *excerpt)
{
  if (excerpt->characters++ < EXCERPT_CHARACTERS)
    excerpt->size
        += utf8_encode (text->written, excerpt->bytes + excerpt->size);
}

struct quoted
text_quote_excerpt (const struct excerpt *excerpt)
{
  struct quoted quoted = quote_bytes (excerpt->bytes, excerpt->size);
  size_t length = strlen (quoted.text);
  if (excerpt->characters > EXCERPT_CHARACTERS)
    snprintf (quoted.text + length, sizeof quoted.text - length, "...");
  return quoted;
}

bool
text_is_binary (int32_t character)
{
  return character == TEXT_BROKEN
         || (character != '\n' && unicode_is_control (character));
}

bool
text_refuse_unreadable (const struct text *text, struct fault *fault)
{
  int32_t character = text->character;
  if (character == TEXT_BROKEN)
    fault_set_trouble (fault, (struct place){ 0, 0 }, text->source->error);
  else if (text_is_binary (character))
    fault_set (fault, text->place,
               _ ("this is binary data, not text: it holds the control "
                  "character 0x%02X"),
               (unsigned)character);
  else if (character >= UNICODE_BAD_BYTE)
    fault_set (fault, text->place,
               _ ("the byte 0x%02X is not UTF-8; if the file is text in "
                  "another encoding, save it as UTF-8"),
               (unsigned)character & 0xff);
  else
    return false;
  return true;
}
