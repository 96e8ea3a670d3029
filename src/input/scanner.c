#include <config.h>

#include "input/scanner.h"

#include "input/strict.h"
#include "support/cpu.h"
#include "support/i18n.h"

void
scanner_start (struct scanner *scanner, struct reading *reading)
{
  scanner->lines = (struct lines){ .reading = reading };
  scanner->entries[0] = PLAIN_BLANK;
  scanner->plain = scanner->plain_end = scanner->entries;
}

/* Run the fast scan, if a line starts here.  Return whether it took any.  */
static bool
refill_plain (struct scanner *scanner)
{
  struct text *text = &scanner->lines.reading->text;
  struct source *source = text->source;
  if (text_peek (text) < 0 || text->place.column != 1
      || text->encoding != ENCODING_UTF8 || source->next[-1] != '\n')
    return false;

  size_t size = (size_t)(source->end - source->next);
  struct plain_run run = CPU_CALL (
      plain_scan, source->next,
      size < PLAIN_MOST_BYTES ? size : PLAIN_MOST_BYTES, scanner->entries);
  scanner->entries[run.entries] = PLAIN_BLANK;
  scanner->plain = scanner->entries;
  scanner->plain_end = scanner->entries + run.entries;
  source->next += run.bytes;
  text->width = 0;
  return run.bytes > 0;
}

static void
scan_strict_line (struct lines *lines)
{
  struct number numbers[2];
  struct number nothing = { .place = lines->reading->text.place };
  switch (strict_read_line (lines->reading, numbers))
    {
    case STRICT_PAIR:
      lines_push (lines, TOKEN_NUMBER, numbers[0]);
      lines_push (lines, TOKEN_NUMBER, numbers[1]);
      break;
    case STRICT_BLANK:
      lines->blanks++;
      break;
    case STRICT_END:
      lines_push (lines, TOKEN_END, nothing);
      break;
    case STRICT_FAULT:
      lines_push (lines, TOKEN_FAULT, nothing);
      break;
    }
}

static const struct token *
peek_token (struct scanner *scanner, enum expectation expectation)
{
  struct lines *lines = &scanner->lines;
  while (lines->count == 0)
    {
      struct pair pair;
      if (lines->reading->options.strict)
        scan_strict_line (lines);
      else if (scanner_take_plain (scanner, &pair))
        {
          lines->blanks = pair.blanks;
          lines_push (lines, TOKEN_NUMBER, pair.first);
          lines_push (lines, TOKEN_NUMBER, pair.second);
        }
      else if (!refill_plain (scanner))
        lines_scan (lines, expectation);
    }
  return &lines->queue[lines->first];
}

static void
drop_token (struct lines *lines)
{
  if (++lines->first == lines->count)
    lines->first = lines->count = 0;
}

enum pair_result
scanner_scan_pair (struct scanner *scanner, enum expectation expectation,
                   struct pair *pair)
{
  struct lines *lines = &scanner->lines;
  struct reading *reading = lines->reading;

  const struct token *token = peek_token (scanner, expectation);
  *pair = (struct pair){ .first = token->number, .blanks = token->blanks };
  if (token->kind == TOKEN_END && lines->title.line != 0)
    {
      fault_set (&reading->fault, lines->title,
                 _ ("there is text here, but no case follows; a case starts "
                    "with two numbers, N and M"));
      return PAIR_FAULT;
    }
  if (token->kind != TOKEN_NUMBER)
    return token->kind == TOKEN_END ? PAIR_NONE : PAIR_FAULT;
  drop_token (lines);
  lines->title.line = 0;
  reading->text.between_files = false;

  /* Where files are joined, a lone 0 ends one, and the next may follow.  */
  bool may_end_file = expectation != EXPECT_CELL
                      && reading->options.ignore_zeros
                      && pair->first.value == 0;
  if (expectation == EXPECT_FILE && !may_end_file)
    expectation = EXPECT_HEADER;
  token = peek_token (scanner, expectation);
  if (token->kind != TOKEN_NUMBER)
    return token->kind == TOKEN_END ? PAIR_HALF : PAIR_FAULT;
  if (may_end_file && token->number.value != 0
      && token->number.place.line != pair->first.place.line)
    return PAIR_HALF;
  pair->second = token->number;
  drop_token (lines);
  return PAIR_WHOLE;
}

struct place
scanner_find_rest (struct scanner *scanner)
{
  source_lose_patience (scanner->lines.reading->text.source);
  const struct token *token = peek_token (scanner, EXPECT_CELL);
  return token->kind == TOKEN_END ? (struct place){ 0, 0 }
                                  : token->number.place;
}
