/* Stage 3: characters, with their places.

   Whatever the file was written with, later stages see '\n' for each line end,
   ' ' for each kind of space, ASCII for full-width forms, and nothing of a
   leading byte order mark, invisible characters or a final Ctrl-Z.  */

#ifndef INPUT_TEXT_H
#define INPUT_TEXT_H

#include "input/decode.h"
#include "support/fault.h"
#include "support/quote.h"

/* What text_peek returns, besides characters and bad bytes.  */
enum
{
  TEXT_END = -1,
  /* A read failed, or UTF-16 is not valid.  */
  TEXT_BROKEN = -2,
  /* A byte order mark or Ctrl-Z, between joined files.  */
  TEXT_JOIN = -3
};

/* The most bytes that are looked at ahead of the next character.  */
enum
{
  TEXT_LOOKAHEAD = DECODE_MARGIN / 2
};

struct text_rules
{
  /* Change nothing: give each character as it is written.  */
  bool verbatim;
  /* The input is joined files.  */
  bool joins;
  /* CR CR LF is one line end, not two.  */
  bool double_cr;
};

struct text
{
  /* The bytes of the block that are not yet taken.  */
  const unsigned char *next, *end;
  /* Of the next character.  */
  struct place place;
  /* If WIDTH is not 0: the next character, which is decoded from that many
     bytes and is not simply the next byte.  */
  int32_t character;
  size_t width;

  struct decoder *decoder;
  struct text_rules rules;
  /* The blocks so far.  */
  size_t blocks;
  int error;
  /* The latest line that began after a CR, which an LF may yet follow.  */
  uintmax_t line_after_cr;
  /* The bytes that are kept.  They are copied only if their block goes.  */
  struct block kept;
  unsigned char kept_copy[TEXT_LOOKAHEAD];
};

/* The start of some text, for a message.  Only its two sizes need be
   zeroed.  */
enum
{
  /* As many as NumPy's savetxt writes for -1.  */
  EXCERPT_CHARACTERS = 25
};
struct excerpt
{
  /* Counts the characters that did not fit, too.  */
  size_t characters;
  size_t size;
  char bytes[4 * EXCERPT_CHARACTERS + 1];
};

/* Start on the blocks of DECODER.  This waits for the first byte.  */
void text_start (struct text *text, struct decoder *decoder,
                 struct text_rules rules);

/* The parts of the functions below for all but printable ASCII and LF.  */
int32_t text_decode (struct text *text);
void text_advance_decoded (struct text *text);
void text_add_decoded (const struct text *text, struct excerpt *excerpt);

static inline bool
text_is_plain (int32_t byte)
{
  return (byte >= ' ' && byte <= '~') || byte == '\n';
}

/* The next character.  It never waits for more than that.  */
static inline int32_t
text_peek (struct text *text)
{
  return text->next < text->end && text_is_plain (*text->next)
             ? *text->next
             : text_decode (text);
}

/* Step over the character that text_peek returned.  */
static inline void
text_advance (struct text *text)
{
  if (text->width)
    text_advance_decoded (text);
  else if (*text->next++ == '\n')
    text->place = (struct place){ text->place.line + 1, 1 };
  else
    text->place.column++;
}

/* Add that character to EXCERPT.  */
static inline void
text_add (const struct text *text, struct excerpt *excerpt)
{
  if (excerpt->characters++ >= EXCERPT_CHARACTERS)
    return;
  if (text->width)
    text_add_decoded (text, excerpt);
  else
    excerpt->bytes[excerpt->size++] = (char)*text->next;
}

static inline void
text_take (struct text *text, struct excerpt *excerpt)
{
  text_add (text, excerpt);
  text_advance (text);
}

/* The bytes that are at hand, for a stage that scans many at once.  They have
   the decoder's margins.  */
static inline struct block
text_bytes (const struct text *text)
{
  return (struct block){ text->next, text->end, 0 };
}

/* Step over SIZE of those bytes, which lead to PLACE.  */
static inline void
text_skip_to (struct text *text, size_t size, struct place place)
{
  text->next += size;
  text->width = 0;
  text->place = place;
}

/* The same for that many whole LINES, or if that is 0, for ASCII within a
   line.  */
static inline void
text_skip (struct text *text, size_t size, size_t lines)
{
  text_skip_to (text, size,
                (struct place){ text->place.line + lines,
                                lines ? 1 : text->place.column + size });
}

/* Step over the character that text_peek returned, which is no line end, and
   over those at hand that are the same byte.  Return how many they are.  */
static inline size_t
text_skip_run (struct text *text)
{
  const unsigned char byte = *text->next;
  text_advance (text);
  size_t more = 0;
  while (byte < 0x80 && text->next + more < text->end
         && text->next[more] == byte)
    more++;
  if (more > 0)
    text_skip (text, more, 0);
  return 1 + more;
}

/* A point in the text, to look back to.  */
struct text_point
{
  const unsigned char *next;
  size_t blocks;
  struct place place;
};

static inline struct text_point
text_point (const struct text *text)
{
  return (struct text_point){ text->next, text->blocks, text->place };
}

/* The bytes that have been taken since POINT; none, if some are gone.  */
static inline struct block
text_since (const struct text *text, struct text_point point)
{
  return (struct block){ point.blocks == text->blocks ? point.next
                                                      : text->next,
                         text->next, 0 };
}

/* Whether the space that text_peek returned is written as a tab.  */
static inline bool
text_is_at_tab (const struct text *text)
{
  return *text->next == '\t';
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

/* Of ASCII.  */
static inline bool
text_is_letter (int32_t character)
{
  return (character | ' ') >= 'a' && (character | ' ') <= 'z';
}

/* Whether CHARACTER is a control character or a failed read: a sign to stop
   at once, as no line of text holds one.  */
static inline bool
text_is_binary (int32_t character)
{
  return character == TEXT_BROKEN
         || (character >= 0 && character < ' ' && character != '\n')
         || (character >= 0x7f && character < 0xa0);
}

/* Keep the next TEXT_LOOKAHEAD bytes, or at least those up to the end of the
   line.  text_kept gives them, however far the text has gone on.  */
void text_keep_line (struct text *text);

static inline struct block
text_kept (const struct text *text)
{
  return text->kept;
}

/* Whether the line ends in a colon, within TEXT_LOOKAHEAD bytes.  */
bool text_line_ends_in_colon (struct text *text);

/* Fail if the next character is binary or not UTF-8.  */
bool text_check (struct text *text, struct fault *fault);

/* The bytes of EXCERPT as a string.  */
static inline const char *
excerpt_string (struct excerpt *excerpt)
{
  excerpt->bytes[excerpt->size] = '\0';
  return excerpt->bytes;
}

/* EXCERPT escaped, with "..." if it is not the whole.  */
struct quoted excerpt_quote (const struct excerpt *excerpt);

#endif
