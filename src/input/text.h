/* The decoding layer: bytes in, characters with their places out.

   Whatever the file was written with, its reader sees '\n' for each line
   end, ' ' for each kind of space, ASCII for full-width forms, and nothing of
   byte order marks, invisible characters or a final Ctrl-Z.  */

#ifndef INPUT_TEXT_H
#define INPUT_TEXT_H

#include "input/source.h"
#include "support/fault.h"
#include "support/quote.h"

/* What text_peek returns, besides characters and bad bytes.  */
enum
{
  TEXT_END = -1,
  /* A read failed.  */
  TEXT_BROKEN = -2,
  /* A byte order mark or Ctrl-Z, where files may be joined.  */
  TEXT_JOIN = -3
};

enum encoding
{
  ENCODING_UTF8,
  ENCODING_UTF16_LITTLE,
  ENCODING_UTF16_BIG
};

struct text
{
  struct source *source;
  /* Of the next character.  */
  struct place place;
  /* The next character, as it is read and as it is written, and its bytes.
     WIDTH is 0 until it has been decoded.  */
  int32_t character, written;
  size_t width;

  enum encoding encoding;
  /* The latest line that began after a CR, which an LF may yet follow.  */
  uintmax_t line_after_cr;
  /* The input may be several files, one after the other.  */
  bool joins;
  /* One of them has just ended, and the next may be in UTF-8.  */
  bool between_files;
};

/* The start of some text, as it was written, for a message.  */
enum
{
  EXCERPT_CHARACTERS = 24
};
struct excerpt
{
  char bytes[4 * EXCERPT_CHARACTERS];
  size_t size;
  /* Counts those that did not fit, too.  */
  size_t characters;
};

void text_start (struct text *text, struct source *source, bool joins);

/* Step over a byte order mark, and take up its encoding.  */
void text_take_mark (struct text *text);

int32_t text_decode (struct text *text);

/* The next character.  It never waits for more than that.  */
static inline int32_t
text_peek (struct text *text)
{
  if (text->width)
    return text->character;

  const struct source *source = text->source;
  if (source->next == source->end || text->encoding != ENCODING_UTF8
      || *source->next < ' ' || *source->next > '~')
    return text_decode (text);
  text->width = 1;
  return text->character = text->written = *source->next;
}

/* Step over the character that text_peek returned.  */
static inline void
text_advance (struct text *text)
{
  text->source->next += text->width;
  text->width = 0;
  if (text->character == '\n')
    {
      text->place = (struct place){ text->place.line + 1, 1 };
      if (text->written == '\r')
        text->line_after_cr = text->place.line;
    }
  else if (text->character != TEXT_JOIN)
    text->place.column++;
}

static inline bool
text_ends_line (int32_t character)
{
  return character == '\n' || character == TEXT_END || character == TEXT_JOIN;
}

static inline bool
text_is_digit (int32_t character)
{
  return character >= '0' && character <= '9';
}

/* Add the next character to EXCERPT.  */
void text_add_to_excerpt (const struct text *text, struct excerpt *excerpt);

/* EXCERPT escaped, with "..." if it is not the whole.  */
struct quoted text_quote_excerpt (const struct excerpt *excerpt);

/* Whether CHARACTER is a control character or a failed read: a sign to stop
   at once, as no line of text holds one.  */
bool text_is_binary (int32_t character);

/* If the next character is binary or a bad byte, say so in FAULT and return
   true.  */
bool text_refuse_unreadable (const struct text *text, struct fault *fault);

#endif
