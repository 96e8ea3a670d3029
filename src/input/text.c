#include <config.h>

#include "input/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "support/i18n.h"
#include "support/unicode.h"

/* The byte OFFSET bytes ahead, or TEXT_END.  */
static int32_t
byte_at (struct text *text, size_t offset)
{
  for (size_t have; (have = (size_t)(text->end - text->next)) <= offset;)
    {
      const size_t kept = (size_t)(text->kept.end - text->kept.start);
      text->kept.start = memmove (text->kept_copy, text->kept.start, kept);
      text->kept.end = text->kept.start + kept;
      struct block block = decoder_next (text->decoder, text_bytes (text));
      text->blocks++;
      text->next = block.start;
      text->end = block.end;
      if ((size_t)(block.end - block.start) == have)
        {
          text->error = block.error;
          return TEXT_END;
        }
    }
  return text->next[offset];
}

/* Set the character and the width from the next bytes, of which one is
   there.  */
static void
decode_written (struct text *text)
{
  size_t have = 1;
  while ((text->width = utf8_decode (text->next, have, &text->character)) == 0
         && byte_at (text, have) != TEXT_END)
    have = (size_t)(text->end - text->next);
  text->width += text->width == 0;
}

void
text_start (struct text *text, struct decoder *decoder,
            struct text_rules rules)
{
  static const unsigned char nothing[1];
  *text = (struct text){ .next = nothing,
                         .end = nothing,
                         .kept = { nothing, nothing, 0 },
                         .place = { 1, 1 },
                         .decoder = decoder,
                         .rules = rules };
  if (byte_at (text, 0) == 0xef && !rules.verbatim && byte_at (text, 1) == 0xbb
      && byte_at (text, 2) == 0xbf)
    text->next += 3;
}

/* The bytes that finish a line end whose CR has been taken; or 0.  */
static size_t
rest_of_line_end (struct text *text)
{
  if (text->place.line != text->line_after_cr || text->place.column != 1)
    return 0;
  size_t returns = text->rules.double_cr && byte_at (text, 0) == '\r';
  if (byte_at (text, returns) != '\n')
    return 0;
  text->line_after_cr = 0;
  return returns + 1;
}

/* Whether no more than a line end follows the Ctrl-Z that comes next.  */
static bool
ctrl_z_is_final (struct text *text)
{
  size_t offset = 1;
  offset += byte_at (text, offset) == '\r';
  offset += byte_at (text, offset) == '\n';
  return byte_at (text, offset) == TEXT_END;
}

static int32_t
decode_next (struct text *text)
{
  for (;; text->next += text->width, text->place.column++)
    {
      size_t rest = rest_of_line_end (text);
      text->next += rest;
      text->width = 0;
      int32_t byte = byte_at (text, 0);
      if (byte == TEXT_END || text_is_plain (byte))
        return byte;

      decode_written (text);
      int32_t written = text->character;
      if (text->rules.verbatim)
        return written;
      if (written == '\r')
        return '\n';
      if (text->rules.joins
          && (written == CTRL_Z || written == UNICODE_BYTE_ORDER_MARK))
        return TEXT_JOIN;
      if (written == CTRL_Z && ctrl_z_is_final (text))
        return TEXT_END;
      if (unicode_fold (written) != UNICODE_INVISIBLE)
        return unicode_fold (written);
    }
}

int32_t
text_decode (struct text *text)
{
  if (!text->width)
    text->character = decode_next (text);
  if (text->character == TEXT_END && text->error)
    text->character = TEXT_BROKEN;
  return text->character;
}

void
text_advance_decoded (struct text *text)
{
  text->next += text->width;
  text->width = 0;
  text->line_after_cr = 0;
  if (text->character != '\n')
    {
      text->place.column += text->character != TEXT_JOIN;
      return;
    }

  /* Waiting for the LF of a CRLF would hold up a coprocess that sends CR.  */
  text->place = (struct place){ text->place.line + 1, 1 };
  if (text->next < text->end && *text->next == '\n')
    text->next++;
  else
    text->line_after_cr = text->place.line;
}

void
text_add_decoded (const struct text *text, struct excerpt *excerpt)
{
  char *to = excerpt->bytes + excerpt->size;
  bool is_ascii = text->character < 0x80;
  if (is_ascii)
    *to = (char)text->character;
  else
    memcpy (to, text->next, text->width);
  excerpt->size += is_ascii ? 1 : text->width;
}

/* The bytes up to the end of the line, or TEXT_LOOKAHEAD of them.  */
static struct block
rest_of_line (struct text *text)
{
  size_t size = 0;
  for (int32_t byte; size < TEXT_LOOKAHEAD
                     && (byte = byte_at (text, size)) != '\n' && byte != '\r'
                     && byte != TEXT_END;)
    size++;
  return (struct block){ text->next, text->next + size, 0 };
}

void
text_keep_line (struct text *text)
{
  if ((size_t)(text->end - text->next) < TEXT_LOOKAHEAD)
    text->kept = rest_of_line (text);
  else
    text->kept = (struct block){ text->next, text->next + TEXT_LOOKAHEAD, 0 };
}

bool
text_line_ends_in_colon (struct text *text)
{
  /* Most lines have no colon at all.  0x9a ends the full-width one.  */
  if ((size_t)(text->end - text->next) >= TEXT_LOOKAHEAD
      && !memchr (text->next, ':', TEXT_LOOKAHEAD)
      && !memchr (text->next, 0x9a, TEXT_LOOKAHEAD))
    return false;
  const struct block line = rest_of_line (text);
  size_t size = (size_t)(line.end - line.start);
  if (size == TEXT_LOOKAHEAD)
    return false;
  while (size > 0 && line.start[size - 1] <= ' ')
    size--;
  return (size >= 1 && line.start[size - 1] == ':')
         || (size >= 3 && !memcmp (line.start + size - 3, "\xef\xbc\x9a", 3));
}

bool
text_check (struct text *text, struct fault *fault)
{
  int32_t character = text_peek (text);
  if (character == TEXT_BROKEN && text->error == EILSEQ)
    return fault_set (
        fault, text->place,
        _ ("the input starts as UTF-16, but is not valid UTF-16 "
           "here; give files in different encodings as operands"));
  if (character == TEXT_BROKEN)
    return fault_set_trouble (fault, (struct place){ 0, 0 }, text->error);
  if (!text_is_binary (character) && character < UNICODE_BAD_BYTE)
    return true;
  return fault_set (
      fault, text->place,
      _ ("the byte 0x%02X is not UTF-8 text; unpack an archive, export a "
         "document as plain text, or convert another encoding with iconv"),
      (unsigned)character & 0xff);
}

struct quoted
excerpt_quote (const struct excerpt *excerpt)
{
  struct quoted quoted = quote_bytes (excerpt->bytes, excerpt->size);
  size_t length = strlen (quoted.text);
  if (excerpt->characters > EXCERPT_CHARACTERS)
    snprintf (quoted.text + length, sizeof quoted.text - length, "...");
  return quoted;
}
