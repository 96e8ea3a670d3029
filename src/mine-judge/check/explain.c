#include <config.h>

#include "mine-judge/check/explain.h"

#include "mine-judge/check/wrong-cell.h"
#include "mine-judge/util/memory.h"
#include "support/i18n.h"
#include "support/quote.h"
#include "support/unicode.h"

enum
{
  LONGEST_QUOTE = 100
};

static FILE *
start_reason (struct judgement *judgement, enum verdict verdict,
              uintmax_t case_number)
{
  *judgement
      = (struct judgement){ .verdict = verdict, .case_number = case_number };
  FILE *reason
      = fmemopen (judgement->reason, sizeof judgement->reason - 1, "w");
  must_allocate (reason != NULL);
  return reason;
}

void
explain_gap (struct judgement *judgement, const struct gap *gap,
             uintmax_t cases)
{
  FILE *reason = start_reason (judgement, VERDICT_LAYOUT, cases);
  size_t wanted = gap_line_ends (gap->kind);
  if (gap->spaced_line)
    fprintf (reason,
             _ ("Line %ju of the output has a space, a tab or a stray CR; the "
                "format has none.\n"),
             gap->spaced_line);
  else if (gap->line_ends == 0)
    fprintf (
        reason,
        _ ("Line %ju of the output lacks a newline after its last cell or "
           "'oops!'.\n"),
        gap->line);
  else if (gap->line_ends < wanted)
    fprintf (reason,
             _ ("Line %ju of the output must be blank: a blank line follows "
                "every case, also\n"
                "'oops!' and the last.\n"),
             gap->line + 1);
  else if (gap->kind == GAP_WITHIN_ROW)
    fprintf (reason,
             _ ("Line %ju of the output ends in the middle of a row.\n"),
             gap->line);
  else
    fprintf (reason, _ ("Line %ju of the output is a blank line too many.\n"),
             gap->line + wanted);
  if (gap->is_last && gap->line_ends > wanted)
    judgement->site = SITE_AFTER_LAST_CASE;
  fclose (reason);
}

/* What a line is made of, white space aside.  */
struct makeup
{
  size_t cells;
  /* The first cell that differs from the expected row, and its byte.  */
  size_t column;
  int found;
  bool has_spaces, has_garbage, has_letters, only_cells;
};

static struct makeup
examine (struct slice line, struct slice expected)
{
  struct makeup makeup = { .column = SIZE_MAX, .only_cells = true };
  for (size_t length; line.start < line.end; line.start += length)
    {
      int32_t character;
      length = utf8_decode_final (line.start, slice_size (line), &character);
      if (is_white_space (character))
        {
          makeup.has_spaces = true;
          continue;
        }
      if (makeup.column == SIZE_MAX
          && character != slice_take_visible (&expected))
        {
          makeup.column = makeup.cells;
          makeup.found = (unsigned char)*line.start;
        }
      makeup.cells++;
      makeup.has_garbage |= character < ' ' || character == 0x7f
                            || character >= UNICODE_BAD_BYTE;
      makeup.has_letters |= character >= 'A' && character != '_';
      makeup.only_cells
          &= character == '.' || (character >= '0' && character <= '9');
    }
  return makeup;
}

/* Whether the line is one that the program should not have printed: the
   expected row comes after it, before a blank line.  A line that could itself
   be the row counts only if the answer has lines to spare.  Where the rows
   should be "01" and "11", the first line of each of these is extra:

       n=2 / 01 / 11        00 / 01 / 11  */
static bool
is_extra_line (const struct difference *difference, struct makeup makeup)
{
  const struct game *game = difference->game;
  size_t rows_left
      = game->lost ? 1 : game->testcase->board.shape.rows - difference->row;
  bool could_be_row = makeup.only_cells && !makeup.has_spaces
                      && makeup.cells == slice_size (difference->expected);
  size_t lines = 0;
  size_t match = 0;
  struct slice output = difference->output;
  for (struct slice line; slice_size (line = slice_take_line (&output)) > 0;
       lines++)
    if (match == 0 && slice_looks_like (line, difference->expected))
      match = lines;
  return match > 0
         && (could_be_row ? lines - match == rows_left
                          : lines - match >= rows_left);
}

static void
explain_oops (FILE *reason, const struct difference *difference)
{
  struct cell touch = game_last_touch (difference->game);
  fprintf (
      reason,
      difference->game->lost
          ? _ ("Case %ju: expected 'oops!', because the touch at row %d, "
               "column %d is on a mine.\n")
          : _ ("Case %ju: expected the board, because the touch at row %d, "
               "column %d is safe.\n"),
      difference->case_number, touch.row + 1, touch.column + 1);
}

static void
explain_garbage (FILE *reason, const struct difference *difference,
                 struct makeup makeup)
{
  fprintf (reason,
           _ ("Case %ju, row %zu: the line has bytes that are not text.\n"),
           difference->case_number, difference->row + 1);
  bool is_count
      = makeup.column < slice_size (difference->expected)
        && makeup.found + '0' == difference->expected.start[makeup.column];
  fputs (is_count && makeup.found > 0
             ? _ ("One is the count itself; to print a count as a character, "
                  "add '0' to it.\n")
             : _ ("Perhaps they are a character in another encoding, or come "
                  "from an unset cell.\n"),
         reason);
}

/* Explain a line that stands where a row should.  */
static void
explain_line (struct judgement *judgement, FILE *reason,
              const struct difference *difference)
{
  const struct game *game = difference->game;
  struct slice line = slice_first_line (difference->output);
  struct makeup makeup = examine (line, difference->expected);
  uintmax_t number = difference->case_number;
  size_t row = difference->row + 1;
  size_t columns = slice_size (difference->expected);

  if (makeup.has_garbage)
    explain_garbage (reason, difference, makeup);
  else if (is_extra_line (difference, makeup))
    fprintf (reason,
             _ ("Case %ju: there is an extra line.  Print only the answer; "
                "debugging output\n"
                "can go to standard error.\n"),
             number);
  else if (difference->gap.kind == GAP_AFTER_CASE
           && difference->gap.line_ends == 1)
    fprintf (
        reason,
        _ ("Case %ju: its answer goes on where a blank line should end it.\n"),
        number - 1);
  else if (row > 1 && difference->gap.line_ends > 1)
    fprintf (reason, _ ("Case %ju, row %zu: the row is missing.\n"), number,
             row);
  else if (game->lost || (row == 1 && slice_find (line, "oops") == line.start))
    explain_oops (reason, difference);
  else if (makeup.cells == columns && makeup.column < columns)
    {
      judgement->site = SITE_CELL;
      judgement->cell = (struct cell){ (uint16_t)difference->row,
                                       (uint16_t)makeup.column };
      explain_wrong_cell (reason, difference, judgement->cell,
                          (char)makeup.found);
    }
  else if (makeup.has_letters)
    fprintf (reason,
             _ ("Case %ju, row %zu: a row is only digits and dots; print no "
                "prompts or labels.\n"),
             number, row);
  else
    fprintf (
        reason,
        ngettext ("Case %ju, row %zu: expected %zu cell, but found %zu.\n",
                  "Case %ju, row %zu: expected %zu cells, but found %zu.\n",
                  columns),
        number, row, columns, makeup.cells);
}

static void
quote_line (FILE *reason, const struct difference *difference)
{
  struct slice line = slice_first_line (difference->output);
  bool is_cut = slice_size (line) > LONGEST_QUOTE;
  fprintf (reason, _ ("Line %ju of the output is: %s%s\n"), difference->line,
           quote_bytes (line.start, is_cut ? LONGEST_QUOTE : slice_size (line))
               .text,
           is_cut ? "..." : "");
}

void
explain_difference (struct judgement *judgement,
                    const struct difference *difference)
{
  FILE *reason
      = start_reason (judgement, VERDICT_WRONG, difference->case_number);
  struct slice output = difference->output;
  bool at_start = difference->gap.kind == GAP_AT_START;

  if (slice_size (output) == 0)
    {
      judgement->site = difference->row == 0 ? SITE_NO_ANSWER : SITE_ELSEWHERE;
      if (at_start)
        fputs (_ ("There is no output.\n"), reason);
      else
        fprintf (
            reason,
            difference->row == 0
                ? _ ("The output ends before the answer to case %ju.\n")
                : _ ("The output ends in the middle of the answer to case "
                     "%ju.\n"),
            difference->case_number);
    }
  else if (at_start && slice_starts_with_bom (output))
    fputs (_ ("The output starts with a byte order mark; it must be plain "
              "ASCII.\n"),
           reason);
  else
    {
      if (difference->game)
        explain_line (judgement, reason, difference);
      else
        {
          judgement->site = SITE_AFTER_LAST_CASE;
          fputs (_ ("The output goes on after the answer to the last case.\n"),
                 reason);
        }
      quote_line (reason, difference);
    }
  fclose (reason);
}
