#include <config.h>

#include "input/pairs/scan.h"

#include "input/pairs/number.h"
#include "input/pairs/strict.h"
#include "support/cpu.h"
#include "support/i18n.h"
#include "support/unicode.h"

enum
{
  SHORTEST_FENCE = 3
};

void
scanner_start (struct scanner *scanner, struct text *text, bool strict)
{
  scanner->text = text;
  scanner->strict = strict;
  scanner->reach = FAST_MOST;
}

COLD static int32_t
skip_comment (struct scanner *scanner)
{
  /* If the end of the line is at hand, no column before it matters.  */
  struct block bytes = text_bytes (scanner->text);
  const unsigned char *end = bytes.start;
  while (end < bytes.end && *end >= ' ' && (*end != 0xef || end[1] != 0xbb))
    end++;
  if (end < bytes.end && (*end == '\n' || *end == '\r'))
    text_skip (scanner->text, (size_t)(end - bytes.start), 0);

  int32_t next;
  while (!text_ends_line (next = text_peek (scanner->text))
         && next != TEXT_BROKEN)
    text_advance (scanner->text);
  scanner->line.has_text = true;
  return next;
}

/* Skip to the next word or to the end of the line, and return what is there.
   Punctuation past the limit counts as a word, which is an error.  */
static ALWAYS_INLINE int32_t
skip_separators (struct scanner *scanner)
{
  for (struct text *text = scanner->text;; text_advance (text))
    {
      int32_t next = text_peek (text);
      if (next == ' ')
        continue;
      if (!token_is_punctuation (next)
          || scanner->line.punctuation == LARGEST_SIDE)
        return next == '#' ? skip_comment (scanner) : next;
      scanner->line.punctuation++;
    }
}

/* Take NEXT, which ends a line.  */
static ALWAYS_INLINE void
end_line (struct scanner *scanner, int32_t next)
{
  scanner->line = (struct line_so_far){ 0 };
  if (next != TEXT_END)
    text_advance (scanner->text);
}

static bool
is_fence_mark (int32_t character)
{
  return character == '`' || character == '~';
}

/* Take at most MOST marks of a code fence into MARKS.  */
static bool
read_fence (struct scanner *scanner, size_t most, struct excerpt *marks,
            struct fault *fault)
{
  struct text *text = scanner->text;
  struct place place = text->place;
  while (is_fence_mark (text_peek (text)) && marks->characters < most)
    text_take (text, marks);
  scanner->line.has_text = true;
  return marks->characters >= SHORTEST_FENCE
         || number_refuse_word (marks, place, fault);
}

/* Skip separators, line ends and a closing fence.  The next file may follow
   that on the same line, so it takes no more marks than the opening one.  */
static ALWAYS_INLINE bool
skip_to_word (struct scanner *scanner, int32_t *next, struct fault *fault)
{
  while ((*next = skip_separators (scanner)) != TEXT_END)
    if (text_ends_line (*next))
      {
        scanner->blanks += *next == '\n' && !scanner->line.has_text;
        end_line (scanner, *next);
      }
    else if (scanner->fence == 0 || !is_fence_mark (*next)
             || scanner->line.numbers > 0)
      break;
    else if (read_fence (scanner, scanner->fence, &(struct excerpt){ 0 },
                         fault))
      scanner->fence = 0;
    else
      return false;
  return true;
}

/* Letters of all scripts count, and so all that is not ASCII.  */
static bool
starts_title (const struct scanner *scanner, int32_t next)
{
  return !text_is_digit (next) && scanner->line.numbers == 0
         && (text_is_letter (next) || (next >= 0xa0 && next < UNICODE_BAD_BYTE)
             || is_fence_mark (next));
}

/* Take the line into TITLE, up to its end or until TITLE has MOST
   characters.  */
COLD static bool
take_title (struct scanner *scanner, struct excerpt *title, size_t most,
            struct fault *fault)
{
  struct text *text = scanner->text;
  int32_t next;
  while (!text_ends_line (next = text_peek (text)) && title->characters < most)
    {
      if (text_is_binary (next))
        return text_check (text, fault);
      text_take (text, title);
    }
  scanner->line.has_text = true;
  scanner->in_title = !text_ends_line (next);
  /* Between two files in UTF-16, one in UTF-8 looks like a long title.  */
  return next != TEXT_JOIN
         || fault_set (fault, text->place,
                       _ ("a file ends within a title here; give files in "
                          "different encodings as operands"));
}

/* The parser may refuse the title, so an endless one is not waited for.  */
COLD static bool
read_title (struct scanner *scanner, struct token *token, struct fault *fault)
{
  enum
  {
    FIRST_PART = 4096
  };
  struct excerpt *title = &token->title;
  token->kind = TOKEN_TITLE;
  title->characters = title->size = 0;
  if (is_fence_mark (text_peek (scanner->text)))
    {
      if (!read_fence (scanner, FIRST_PART, title, fault))
        return false;
      scanner->fence = title->characters;
    }
  return take_title (scanner, title, FIRST_PART, fault);
}

/* "9,0;10,0" or "1,000 5" must not pass for a row of numbers.  */
COLD static bool
refuse_punctuation (struct place place, bool goes_on, struct fault *fault)
{
  place.column = 1;
  fault_set (fault, place,
             _ ("a line with commas, semicolons, brackets or quotes must hold "
                "exactly two numbers"));
  if (goes_on)
    fault_note (fault, place,
                _ ("write one pair a line, without decimal commas or "
                   "separators for thousands"));
  return false;
}

/* Read NUMBER, and look past it to see whether its line ends.  */
static ALWAYS_INLINE bool
scan_number (struct scanner *scanner, struct number *number,
             struct fault *fault)
{
  if (!number_read (scanner->text, number, fault))
    return false;
  uintmax_t count = ++scanner->line.numbers;
  number->starts_line = count == 1;
  int32_t next = skip_separators (scanner);
  bool is_last = text_ends_line (next);
  if (scanner->line.punctuation > 0 && count != (is_last ? 2 : 1))
    return text_check (scanner->text, fault)
           && refuse_punctuation (number->place, count > 1, fault);

  number->odd_line = is_last && count % 2 ? count : 0;
  if (is_last)
    end_line (scanner, next);
  return true;
}

/* Finish a token whose first number is 0, and which goes on with NEXT.  */
COLD static bool
scan_after_zero (struct scanner *scanner, struct token *token, int32_t next,
                 struct fault *fault)
{
  bool same_line = scanner->line.numbers > 0;
  token->kind = TOKEN_ZEROS;

  /* If no newline follows "0 0", a joined file starts right there: "0 09 10"
     is the end of one file and the header "9 10" of the next.  */
  if (same_line && next == '0')
    {
      number_skip_zero (scanner->text);
      skip_separators (scanner);
      scanner->line = (struct line_so_far){ .has_text = true };
      return true;
    }

  if (next == TEXT_END || starts_title (scanner, next))
    token->kind = TOKEN_LONE_ZERO;
  else if (!scan_number (scanner, &token->second, fault))
    return false;
  else if (token->second.value != 0)
    {
      token->kind = same_line ? TOKEN_PAIR : TOKEN_LONE_ZERO;
      if (!same_line)
        scanner->held = token->second;
    }
  return true;
}

/* Move the text past what was taken of the fast scan, a character at a
   time.  */
COLD static void
skip_taken (struct scanner *scanner)
{
  struct text *text = scanner->text;
  uintmax_t line
      = text->place.line + scanner->pairs_taken + scanner->blanks_taken;
  while (scanner->run_has_lines && text->place.line < line
         && text_peek (text) >= 0)
    text_advance (text);
  for (size_t i = 0; !scanner->run_has_lines && i < 2 * scanner->pairs_taken;
       i++)
    {
      while (text_peek (text) == ' ')
        text_advance (text);
      while (text_is_digit (text_peek (text)))
        text_advance (text);
    }
}

/* Be done with the fast scan, and drop what was not taken of it.  */
static void
leave_run (struct scanner *scanner)
{
  struct fast_run *run = &scanner->run;
  if (run->bytes == 0)
    return;
  bool has_lines = scanner->run_has_lines;
  if (scanner->pairs_taken < run->pairs)
    {
      skip_taken (scanner);
      scanner->reach = 1;
    }
  else
    {
      text_skip (scanner->text, run->bytes,
                 has_lines ? run->pairs + run->blank_lines : 0);
      scanner->blanks += run->blank_lines - scanner->blanks_taken;
      scanner->reach
          = scanner->reach < FAST_MOST / 4 ? 4 * scanner->reach : FAST_MOST;
    }
  scanner->line.numbers += has_lines ? 0 : 2 * scanner->pairs_taken;
  run->bytes = run->pairs = run->blank_lines = run->blanks[0] = 0;
  scanner->pairs_taken = scanner->blanks_taken = 0;
}

bool
scanner_next (struct scanner *scanner, struct token *token,
              struct fault *fault)
{
  leave_run (scanner);
  token->blanks = scanner->blanks;
  if (scanner->strict)
    {
      scanner->blanks = 0;
      return strict_scan (scanner->text, token, fault);
    }
  if (scanner->in_title
      && !take_title (scanner, &(struct excerpt){ 0 }, SIZE_MAX, fault))
    return false;

  int32_t next;
  bool held = scanner->held.place.line != 0;
  if (!held && !skip_to_word (scanner, &next, fault))
    return false;
  token->blanks = scanner->blanks;
  scanner->blanks = 0;
  token->first.place = scanner->text->place;
  token->kind = TOKEN_END;

  if (held)
    {
      token->first = scanner->held;
      scanner->held.place.line = 0;
    }
  else if (next == TEXT_END)
    return true;
  else if (starts_title (scanner, next))
    return read_title (scanner, token, fault);
  else if (token_is_punctuation (next))
    return refuse_punctuation (scanner->text->place, false, fault);
  else if (!scan_number (scanner, &token->first, fault))
    return false;

  if (!skip_to_word (scanner, &next, fault))
    return false;
  if (token->first.value == 0)
    return scan_after_zero (scanner, token, next, fault);
  scanner->blanks = 0;
  token->kind = next == TEXT_END ? TOKEN_HALF : TOKEN_PAIR;
  return next == TEXT_END || scan_number (scanner, &token->second, fault);
}

void
scanner_refill (struct scanner *scanner, size_t wanted)
{
  struct text *text = scanner->text;
  struct fast_run *run = &scanner->run;
  const struct line_so_far *line = &scanner->line;
  leave_run (scanner);
  /* Peeking also settles whether an LF belongs to the CR before it.  */
  if (line->has_text || line->numbers % 2 != 0 || scanner->held.place.line != 0
      || text_peek (text) < 0)
    return;

  if (line->numbers == 0)
    CPU_CALL (fast_scan_lines, run, text_bytes (text), scanner->reach,
              scanner->strict);
  scanner->run_has_lines = run->bytes > 0;
  if (run->bytes == 0 && wanted > 0 && !scanner->strict)
    CPU_CALL (fast_scan_words, run, text_bytes (text),
              wanted < scanner->reach ? wanted : scanner->reach);
}

struct place
scanner_find_rest (struct scanner *scanner)
{
  struct fault fault;
  int32_t next;
  if (scanner->held.place.line != 0)
    return scanner->held.place;
  if (!skip_to_word (scanner, &next, &fault))
    return fault.error.place;
  return next == TEXT_END ? (struct place){ 0, 0 } : scanner->text->place;
}

bool
scanner_expect_end (struct scanner *scanner, struct fault *fault)
{
  return strict_expect_end (scanner->text, fault);
}
