#include <config.h>

#include "mine-judge/check/check.h"

#include <errno.h>

#include "support/i18n.h"
#include "support/quote.h"

enum
{
  END = -1,
  /* More white space in one place counts as the end of the output, so that an
     endless one has an end.  */
  LONGEST_GAP = 1 << 20
};

static const char oops[] = "oops!";

static int
peek (struct checker *checker)
{
  return source_need (&checker->source, 1) ? *checker->source.next : END;
}

static bool
is_white (int byte)
{
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* The report, emptied for the reason of VERDICT.  */
static struct sink *
decide (struct checker *checker, enum verdict verdict)
{
  checker->verdict = verdict;
  checker->report.used = 0;
  return &checker->report;
}

static void
notice_misfit (struct checker *checker, enum gap wanted, size_t found,
               bool goes_on)
{
  if (checker->misfit.kind != MISFIT_NONE || checker->cases == 0)
    return;
  if (goes_on && found < gap_line_ends (wanted))
    checker->misfit.kind = found == 0 ? MISFIT_LONG_ROW : MISFIT_EXTRA_LINE;
  else if (found > 0 && wanted == GAP_WITHIN_ROW)
    checker->misfit.kind = MISFIT_SHORT_ROW;
  else if (found == gap_line_ends (GAP_AFTER_CASE)
           && wanted == GAP_BETWEEN_ROWS)
    checker->misfit.kind = MISFIT_FEW_ROWS;
  checker->misfit.number = checker->cases;
  checker->misfit.row = checker->rows;
}

/* Skip white space, which should be the gap WANTED.  Return the byte after
   it.  */
static int
skip_gap (struct checker *checker, enum gap wanted)
{
  size_t feeds = 0;
  size_t feeds_before_space = SIZE_MAX;
  int byte;
  for (size_t length = 0;
       is_white (byte = peek (checker)) && length < LONGEST_GAP; length++)
    {
      checker->source.next++;
      if (byte == '\n')
        feeds++;
      else if (!(byte == '\r' && peek (checker) == '\n')
               && feeds < feeds_before_space)
        feeds_before_space = feeds;
    }

  bool has_spaces = feeds_before_space != SIZE_MAX;
  if (checker->verdict == VERDICT_ACCEPTED && has_spaces)
    explain_spaces (decide (checker, VERDICT_LAYOUT),
                    checker->line + feeds_before_space);
  else if (checker->verdict == VERDICT_ACCEPTED
           && feeds != gap_line_ends (wanted))
    explain_line_ends (decide (checker, VERDICT_LAYOUT), checker->line, wanted,
                       feeds);
  notice_misfit (checker, wanted, feeds, byte != END);
  checker->line += feeds;
  return is_white (byte) ? END : byte;
}

/* Fill the window of WRONG from the output, which is at the wrong cell.  */
static void
read_window (struct checker *checker, struct wrong_cell *wrong)
{
  size_t row = 0;
  size_t column = wrong->cell.column;
  for (size_t length = 0; length < LONGEST_GAP;
       length++, checker->source.next++)
    {
      int byte = peek (checker);
      if (byte == END
          || (byte == '\n'
              && (column == 0 || ++row == COUNT_OF (wrong->window))))
        return;
      if (byte == '\n')
        column = 0;
      else if (!is_white (byte))
        {
          size_t slot = column++ + WINDOW_COLUMNS_AROUND - wrong->cell.column;
          if (slot < sizeof *wrong->window)
            wrong->window[row][slot] = (char)(byte ? byte : '?');
        }
    }
}

/* Quote the output's line, of which the SIZE bytes at START are read.  */
static void
report_line (struct checker *checker, const char *start, size_t size)
{
  char rest[40];
  memcpy (rest, start, size);
  for (int byte; size < sizeof rest && (byte = peek (checker)) != END
                 && byte != '\n' && byte != '\r';
       checker->source.next++)
    rest[size++] = (char)byte;
  sink_printf (
      &checker->report,
      /* TRANSLATORS: Follows a sentence that says what was expected.  */
      _ ("Line %ju of the output has this instead: %s\n"), checker->line,
      quote_bytes (rest, size).text);
}

/* The output has the wrong byte FOUND at COLUMN of the current row.  */
static void
report_difference (struct checker *checker, const struct game *game,
                   size_t column, int found)
{
  struct sink *report = decide (checker, VERDICT_WRONG);
  if (game->lost && checker->misfit.kind == MISFIT_SHORT_ROW)
    {
      explain_oops (report, checker->cases, game);
      return;
    }
  if (explain_misfit (report, &checker->misfit))
    return;

  if (checker->cases == 1 && checker->rows == 1 && column == 0
      && (found == 0xef || found >= 0xfe))
    sink_text (report, _ ("The output starts with a byte order mark; it must "
                          "be plain ASCII.\n"));
  else if (found == END)
    sink_printf (
        report,
        _ ("The output ends before the answer to case %ju is complete.\n"),
        checker->cases);
  else if (game->lost
           || (found == oops[0] && checker->rows == 1 && column == 0))
    {
      explain_oops (report, checker->cases, game);
      report_line (checker, oops, column);
    }
  else
    {
      struct wrong_cell wrong
          = { .cell = { (uint16_t)(checker->rows - 1), (uint16_t)column },
              .found = (char)found };
      read_window (checker, &wrong);
      explain_cell (report, checker->cases, game, &wrong);
    }
}

static enum gap
gap_before_case (const struct checker *checker)
{
  return checker->cases > 0 ? GAP_AFTER_CASE : GAP_AT_START;
}

/* Compare row number ROW of a case, the SIZE bytes at EXPECTED.  */
static bool
check_row (struct checker *checker, const struct game *game, size_t row,
           const char *expected, size_t size)
{
  struct source *source = &checker->source;
  int found = skip_gap (checker, row > 0 ? GAP_BETWEEN_ROWS
                                         : gap_before_case (checker));
  checker->cases += row == 0;
  checker->rows = row + 1;

  if ((size_t)(source->end - source->next) >= size
      && memcmp (source->next, expected, size) == 0)
    {
      source->next += size;
      return true;
    }
  for (size_t column = 0; column < size; column++, source->next++)
    {
      if (column > 0)
        found = skip_gap (checker, GAP_WITHIN_ROW);
      if (found != expected[column])
        {
          report_difference (checker, game, column, found);
          return false;
        }
    }
  return true;
}

static void
check_case (struct checker *checker, const struct game *game)
{
  checker->misfit.kind = MISFIT_NONE;
  if (game->lost)
    {
      check_row (checker, game, 0, oops, strlen (oops));
      return;
    }

  size_t side = game->board->shape.rows;
  for (size_t row = 0; row < side; row++)
    {
      if (row % DRAW_GROUP == 0)
        draw_rows (checker->expected, side, &(struct view){ game, false }, row,
                   side - row < DRAW_GROUP ? side - row : DRAW_GROUP);
      if (!check_row (checker, game, row,
                      checker->expected + row % DRAW_GROUP * side, side))
        return;
    }
}

static void
check_end (struct checker *checker)
{
  if (skip_gap (checker, gap_before_case (checker)) == END)
    return;
  struct sink *report = decide (checker, VERDICT_WRONG);
  if (explain_misfit (report, &checker->misfit))
    return;
  sink_text (report, _ ("The output should end after the last case; '0 0' "
                        "gets no answer.\n"));
  report_line (checker, "", 0);
}

bool
check_outputs (struct reader *reader, struct game *game,
               struct checker checkers[], size_t count)
{
  struct reading *reading = &reader->reading;
  struct checker *const end = checkers + count;
  for (struct checker *checker = checkers; checker < end; checker++)
    {
      sink_start (&checker->report, -1);
      checker->verdict = VERDICT_ACCEPTED;
      checker->misfit.kind = MISFIT_NONE;
      checker->line = 1;
      checker->cases = 0;
    }

  enum read_result result;
  while ((result = reader_next (reader)) == READ_CASE)
    {
      if (!game_play (game, &reading->board, reading->touches))
        return fault_set_trouble (&reading->fault, reading->place, ENOMEM);
      for (struct checker *checker = checkers; checker < end; checker++)
        if (checker->verdict != VERDICT_WRONG)
          check_case (checker, game);
    }
  for (struct checker *checker = checkers; checker < end; checker++)
    if (result == READ_END && checker->verdict != VERDICT_WRONG)
      check_end (checker);
  return result == READ_END;
}

const char *
check_verdict_line (enum verdict verdict)
{
  if (verdict == VERDICT_ACCEPTED)
    return _ ("Accepted.\n");
  return verdict == VERDICT_LAYOUT
             ? _ ("Wrong layout, though every cell is right.\n")
             : _ ("Wrong answer.\n");
}
