/* The reader joins the stages up, and deals with what all formats share: the
   end of the input, and a file that is in another format.  */

#include <config.h>

#include "input/reader.h"

#include <stdlib.h>

#include "input/drawn/boards.h"
#include "input/pairs/parse.h"
#include "support/i18n.h"

struct reader
{
  struct reader_options options;
  struct parse_rules rules;
  /* Of the latest case, or of the end.  */
  struct place place;
  bool saw_case, saw_zeros;

  struct source source;
  struct decoder decoder;
  struct text text;
  struct pair_parser pairs;
  struct board_parser boards;
};

const char *const reader_format_names[INPUT_FORMATS + 1]
    = { "judge", "grid", "digits", NULL };

static struct reader *
open_source (struct source source, const struct reader_options *options)
{
  struct reader *reader = calloc (1, sizeof *reader);
  if (!reader)
    return NULL;
  bool joins = options->ignore_zeros;
  bool is_exact = options->strict && options->format == INPUT_JUDGE;
  size_t usual_side = is_exact ? STATEMENT_LARGEST_SIDE : LARGEST_SIDE;
  reader->options = *options;
  reader->rules = (struct parse_rules){
    .largest_side = options->largest_side ? options->largest_side : usual_side,
    .strict = is_exact,
    .digits = options->format == INPUT_DIGITS,
    .joins = joins,
    .warner = options->warner
  };

  reader->source = source;
  decoder_start (&reader->decoder, &reader->source, is_exact);
  text_start (
      &reader->text, &reader->decoder,
      (struct text_rules){ .verbatim = is_exact,
                           .joins = joins,
                           .double_cr = options->format != INPUT_JUDGE });
  pair_parser_start (&reader->pairs, &reader->text, &reader->rules);
  board_parser_start (&reader->boards, &reader->text, &reader->rules);
  return reader;
}

struct reader *
reader_open (int fd, const struct reader_options *options)
{
  return open_source (
      (struct source){ .fd = fd, .before_wait = options->before_wait },
      options);
}

struct reader *
reader_open_memory (const void *bytes, size_t size, size_t step,
                    const struct reader_options *options)
{
  return open_source ((struct source){ .memory = bytes,
                                       .memory_size = size,
                                       .memory_step = step },
                      options);
}

void
reader_close (struct reader *reader)
{
  board_parser_finish (&reader->boards);
  decoder_finish (&reader->decoder);
  free (reader);
}

struct place
reader_place (const struct reader *reader)
{
  return reader->place;
}

static enum parsed
parse (struct reader *reader, struct testcase *testcase, struct fault *fault)
{
  return reader->options.format == INPUT_JUDGE
             ? pair_parser_next (&reader->pairs, testcase, &reader->place,
                                 fault)
             : board_parser_next (&reader->boards, testcase, &reader->place,
                                  fault);
}

/* After "0 0": where the input goes on, or no place if it ends.  This waits
   for the end of a pipe, but not for someone at a terminal.  */
static struct place
find_rest (struct reader *reader)
{
  source_end_if_terminal (&reader->source);
  return reader->options.format == INPUT_JUDGE
             ? pair_parser_find_rest (&reader->pairs)
             : board_parser_find_rest (&reader->boards);
}

/* Whether HEAD, the start of an input, is valid in FORMAT.  */
static bool
head_reads_as (struct block head, enum input_format format,
               size_t largest_side)
{
  size_t size = (size_t)(head.end - head.start);
  struct reader *trial = reader_open_memory (
      head.start, size, SIZE_MAX,
      &(struct reader_options){ .format = format,
                                .largest_side = largest_side });
  if (!trial)
    return false;

  struct testcase testcase = { 0 };
  struct fault fault;
  enum parsed parsed;
  bool valid = false;
  while ((parsed = parse (trial, &testcase, &fault)) == PARSED_CASE)
    valid = true;
  /* A head that is cut off may fail at its end.  But one with only titles or
     labels says nothing about the format.  */
  if (parsed == PARSED_FAULT)
    valid = size == DECODE_HEAD && fault.error.place.line > 1
            && text_peek (&trial->text) == TEXT_END
            && (valid || pair_parser_has_begun (&trial->pairs)
                || board_parser_has_begun (&trial->boards));
  else if (parsed != PARSED_END)
    valid &= find_rest (trial).line == 0;
  testcase_free (&testcase);
  reader_close (trial);
  return valid;
}

/* The input has gone wrong at PLACE.  Return the name of another format that
   reads its start better, or null.  This ends the reading.  */
COLD static const char *
find_better_format (struct reader *reader, struct place place)
{
  const struct reader_options *options = &reader->options;
  /* Grid input that gave a case has no digits for cells.  */
  if (!options->suggests_input || reader->rules.strict
      || (options->format == INPUT_GRID && reader->saw_case))
    return NULL;
  source_set_timeout (&reader->source);
  struct block head = decoder_head (&reader->decoder);
  uintmax_t lines = 1;
  for (const unsigned char *byte = head.start; byte < head.end; byte++)
    lines += *byte == '\n' || *byte == '\r';
  if (place.line > lines || head.error
      || head_reads_as (head, options->format, options->largest_side))
    return NULL;

  for (enum input_format format = 0; format < INPUT_FORMATS; format++)
    if (head_reads_as (head, format, options->largest_side))
      return reader_format_names[format];
  return NULL;
}

static bool
head_has_text (struct reader *reader)
{
  struct block head = decoder_head (&reader->decoder);
  while (head.start < head.end && (*head.start <= ' ' || *head.start > '~'))
    head.start++;
  return head.start < head.end;
}

/* Fail if the input, whose end is END, has more in it than was read.  Set
   *HAS_REST if that comes after "0 0".  */
static bool
check_all_read (struct reader *reader, enum parsed end, bool *has_rest,
                struct fault *fault)
{
  const struct place rest
      = end == PARSED_END ? (struct place){ 0, 0 } : find_rest (reader);
  if (rest.line != 0 && text_peek (&reader->text) == TEXT_BROKEN)
    return text_check (&reader->text, fault);
  *has_rest = rest.line != 0;
  if (*has_rest)
    return fault_set (fault, rest, _ ("the input goes on after '0 0'"));
  if (!reader->saw_zeros && !reader->saw_case && head_has_text (reader))
    return fault_set (
        fault, (struct place){ 1, 1 },
        _ ("the input has only comments, labels or separators, and no case"));
  return true;
}

/* Whether the latest fault is a typo in one cell, rather than the wrong M that
   was guessed: the cases after it are valid.  This ends the reading.  */
COLD static bool
is_typo_in_one_cell (struct reader *reader)
{
  enum
  {
    CASES_TRIED = 4
  };
  source_set_timeout (&reader->source);
  reader->rules.warner.take = NULL;
  if (!pair_parser_skip_fault (&reader->pairs))
    return false;

  struct testcase testcase = { 0 };
  struct fault fault;
  enum parsed parsed = PARSED_CASE;
  for (int i = 0; i < CASES_TRIED && parsed == PARSED_CASE; i++)
    parsed = parse (reader, &testcase, &fault);
  testcase_free (&testcase);
  return parsed != PARSED_FAULT;
}

/* The parser has given PARSED, which is no case.  */
NO_INLINE static enum read_result
read_on (struct reader *reader, enum parsed parsed, struct testcase *testcase,
         struct fault *fault)
{
  for (; parsed == PARSED_ZEROS || parsed == PARSED_LONE_ZERO;
       parsed = parse (reader, testcase, fault))
    {
      reader->saw_zeros = true;
      if (parsed == PARSED_LONE_ZERO)
        fault_warn (
            &reader->rules.warner, WARNING_END, reader->place,
            _ ("a lone '0' is taken as the end, which should be '0 0'"));
      if (!reader->options.ignore_zeros)
        break;
    }

  if (parsed == PARSED_CASE)
    return READ_CASE;
  bool has_rest = false;
  if (parsed != PARSED_FAULT
      && check_all_read (reader, parsed, &has_rest, fault))
    return READ_END;

  if (parsed == PARSED_FAULT && is_typo_in_one_cell (reader))
    fault->note.place.line = 0;
  const struct place place = fault->error.place;
  const char *format
      = fault->trouble ? NULL : find_better_format (reader, place);
  if (format)
    fault_note (fault, place, _ ("this file can be read with --input=%s"),
                format);
  else if (has_rest && reader->options.suggests_input)
    fault_note (fault, place,
                _ ("if it is several files joined, use --ignore-zeros"));
  return READ_FAULT;
}

enum read_result
reader_next (struct reader *reader, struct testcase *testcase,
             struct fault *fault)
{
  enum parsed parsed = parse (reader, testcase, fault);
  if (parsed != PARSED_CASE)
    return read_on (reader, parsed, testcase, fault);
  reader->saw_case = true;
  return READ_CASE;
}
