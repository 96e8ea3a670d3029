#include <config.h>

#include "input/lines.h"

#include "support/i18n.h"
#include "support/unicode.h"

enum
{
  SHORTEST_FENCE = 3
};

void
lines_push (struct lines *lines, enum token_kind kind, struct number number)
{
  lines->queue[lines->count++] = (struct token){ kind, number, lines->blanks };
  lines->blanks = 0;
}

static void
push_fault (struct lines *lines)
{
  lines_push (lines, TOKEN_FAULT,
              (struct number){ .place = lines->reading->fault.error.place });
}

/* "9,0;10,0" or "1,000 5" must not pass for a row of numbers, so the numbers
   of the line that are still queued are withdrawn.  */
COLD static void
refuse_punctuation (struct lines *lines)
{
  struct fault *fault = &lines->reading->fault;
  fault_set (fault, lines->line.start,
             _ ("a line with commas, semicolons, brackets or quotes must hold "
                "exactly two numbers"));
  if (lines->line.numbers > 2)
    fault_add_note (fault, lines->line.start,
                    _ ("write one pair a line, without decimal commas or "
                       "separators for thousands"));
  lines->count = 0;
  push_fault (lines);
}

static void
notice_odd_line (struct lines *lines)
{
  struct odd_line *odd = &lines->odd;
  if (odd->place.line == 0)
    *odd = (struct odd_line){ lines->line.start, lines->line.numbers };
  else if (odd->place.line + 1 == lines->line.start.line)
    odd->place.line = 0;
}

/* Return false after queueing a fault.  */
static bool
finish_line (struct lines *lines)
{
  if (lines->line.punctuated && lines->line.numbers == 1)
    {
      refuse_punctuation (lines);
      return false;
    }
  if (lines->line.numbers % 2 != 0)
    notice_odd_line (lines);
  if (lines->line.numbers == 0 && !lines->line.has_text
      && lines->reading->text.character == '\n')
    lines->blanks++;
  lines->line = (struct line_so_far){ 0 };
  return true;
}

static void
skip_comment (struct lines *lines)
{
  struct text *text = &lines->reading->text;
  while (!text_ends_line (text_peek (text)) && text->character != TEXT_BROKEN)
    text_advance (text);
  lines->line.has_text = true;
}

static bool
is_fence_mark (int32_t character)
{
  return character == '`' || character == '~';
}

/* Whether the line, which goes on with CHARACTER, is a title or a fence.  */
static bool
starts_title (const struct lines *lines, enum expectation expectation,
              int32_t character)
{
  if (lines->line.numbers > 0 || lines->line.punctuated)
    return false;
  if (is_fence_mark (character))
    return expectation == EXPECT_FILE || lines->fence > 0;
  return expectation == EXPECT_FILE && unicode_is_letter (character);
}

/* Return false with the fault set.  */
COLD static bool
skip_title (struct lines *lines)
{
  struct reading *reading = lines->reading;
  struct text *text = &reading->text;
  struct place place = text->place;
  struct word title = { 0 };
  lines->line.has_text = true;

  /* A closing fence takes no more than its marks: the next file may follow
     on the same line.  */
  size_t marks = 0;
  for (; is_fence_mark (text_peek (text))
         && (marks < lines->fence || lines->fence == 0);
       marks++)
    number_extend_word (&title, text);
  if (marks > 0 && marks < SHORTEST_FENCE)
    return fault_set (&reading->fault, place, _ ("'%s' is not a number"),
                      text_quote_excerpt (&title.excerpt).text);
  if (marks > 0)
    {
      lines->fence = lines->fence > 0 ? 0 : marks;
      if (lines->fence == 0)
        return true;
    }

  for (; !text_ends_line (text_peek (text)); number_extend_word (&title, text))
    if (text_is_binary (text->character))
      return !text_refuse_unreadable (text, &reading->fault);
  if (number_refuse_drawing (reading, place, &title))
    return false;

  if (lines->title.line == 0)
    lines->title = place;
  reading_warn (reading, WARNING_TITLE, place,
                _ ("skipping '%s', which looks like a title"),
                text_quote_excerpt (&title.excerpt).text);
  return true;
}

/* A file that ends in "0 0" without a newline shares that line with the next
   file.  This tells whether the line so far ends in ZEROS zeros, 1 or 2, of
   such a pair.  */
static bool
at_join (const struct lines *lines, enum expectation expectation,
         uintmax_t zeros)
{
  const struct line_so_far *line = &lines->line;
  return lines->reading->options.ignore_zeros && line->zeros >= zeros
         && (line->numbers - zeros) % 2 == 0
         && (line->numbers > zeros || expectation != EXPECT_CELL);
}

/* Return false after queueing a fault.  */
static bool
scan_number (struct lines *lines, enum expectation expectation)
{
  struct number number;
  bool second_zero = at_join (lines, expectation, 1);
  if (!number_read (lines->reading,
                    lines->line.numbers < 2 ? expectation : EXPECT_CELL,
                    second_zero, &number))
    {
      /* On a punctuated line, what came before may not be what it seemed.  */
      if (lines->line.punctuated)
        lines->count = 0;
      push_fault (lines);
      return false;
    }
  if (lines->line.numbers++ == 0)
    lines->line.start = number.place;
  lines->line.zeros = number.value == 0 ? lines->line.zeros + 1 : 0;
  lines_push (lines, TOKEN_NUMBER, number);
  return true;
}

/* Deal with the next item of the line.  Return whether to go on.  */
static bool
scan_item (struct lines *lines, enum expectation expectation)
{
  struct text *text = &lines->reading->text;
  int32_t next = text_peek (text);

  if (next == ' ' || number_is_punctuation (next))
    {
      lines->line.punctuated |= next != ' ';
      text_advance (text);
    }
  else if (next == '#')
    skip_comment (lines);
  else if (text_ends_line (next))
    {
      if (!finish_line (lines))
        return false;
      if (next == TEXT_END)
        lines_push (lines, TOKEN_END, (struct number){ .place = text->place });
      else
        text_advance (text);
      return false;
    }
  else if (at_join (lines, expectation, 2))
    {
      finish_line (lines);
      return false;
    }
  else if (starts_title (lines, expectation, next))
    {
      if (skip_title (lines))
        return true;
      push_fault (lines);
      return false;
    }
  else
    return lines->count < LINES_LOOKAHEAD && scan_number (lines, expectation);
  return true;
}

void
lines_scan (struct lines *lines, enum expectation expectation)
{
  while (scan_item (lines, expectation))
    if (lines->line.punctuated && lines->line.numbers > 2)
      {
        refuse_punctuation (lines);
        return;
      }
}
