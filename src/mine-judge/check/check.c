#include <config.h>

#include "mine-judge/check/check.h"

#include <errno.h>

#include "mine-judge/check/explain.h"
#include "output/draw.h"
#include "support/i18n.h"

enum
{
  END = -1,
  /* More white space in one place counts as the end of the output, so that an
     endless one has an end.  */
  LONGEST_GAP = 1 << 20
};

/* Have WANTED bytes at hand, or all that are left.  */
static void
look_ahead (struct checker *checker, size_t wanted)
{
  size_t have = (size_t)(checker->end - checker->next);
  if (have >= wanted || !checker->file)
    return;
  checker->next = memmove (checker->buffer, checker->next, have);
  size_t room = sizeof checker->buffer - have;
  size_t size = fread (checker->buffer + have, 1, room, checker->file);
  checker->end = checker->next + have + size;
  if (size < room)
    {
      checker->error = ferror (checker->file) ? errno : 0;
      checker->file = NULL;
    }
}

static int
peek (struct checker *checker)
{
  look_ahead (checker, 1);
  return checker->next < checker->end ? (unsigned char)*checker->next : END;
}

void
checker_start (struct checker *checker, FILE *file, const char *bytes,
               size_t size, bool lenient)
{
  checker->judgement.verdict = VERDICT_ACCEPTED;
  checker->first_difference.verdict = VERDICT_ACCEPTED;
  checker->error = 0;
  checker->lenient = lenient;
  checker->file = file;
  checker->next = size > 0 ? bytes : checker->buffer;
  checker->end = checker->next + size;
  checker->line = 1;
  checker->cases = checker->right_rows = 0;

  look_ahead (checker, strlen (BOM_UTF8));
  if (lenient
      && slice_starts_with ((struct slice){ checker->next, checker->end },
                            BOM_UTF8))
    checker->next += strlen (BOM_UTF8);
}

static bool
breaks_layout (const struct checker *checker, const struct gap *gap)
{
  if (!checker->lenient)
    return gap->spaced_line != 0
           || gap->line_ends != gap_line_ends (gap->kind);
  if (gap->kind == GAP_WITHIN_ROW)
    return gap->spaced_line != 0 || gap->line_ends > 0;
  return gap->kind != GAP_AT_START && !gap->is_last && gap->line_ends == 0;
}

/* Skip white space, which should be a gap of KIND.  */
static struct gap
skip_gap (struct checker *checker, enum gap_kind kind)
{
  struct gap gap = { .kind = kind, .line = checker->line };
  int byte;
  for (size_t length = 0;
       is_white_space (byte = peek (checker)) && length < LONGEST_GAP;
       length++)
    {
      checker->next++;
      if (byte == '\n')
        gap.line_ends++;
      else if (!(byte == '\r' && peek (checker) == '\n') && !gap.spaced_line)
        gap.spaced_line = gap.line + gap.line_ends;
    }
  if (is_white_space (byte))
    {
      checker->file = NULL;
      checker->end = checker->next;
    }
  gap.is_last = checker->next == checker->end;
  checker->line += gap.line_ends;

  if (checker->judgement.verdict == VERDICT_ACCEPTED
      && breaks_layout (checker, &gap))
    explain_gap (&checker->judgement, &gap, checker->cases);
  return gap;
}

/* Record why the output differs from here on, unless that is known
   or it differs only in spaces.  */
static void
notice_difference (struct checker *checker, struct difference difference)
{
  if (checker->first_difference.verdict == VERDICT_WRONG)
    return;
  look_ahead (checker, CHECK_LOOKAHEAD);
  difference.case_number = checker->cases;
  difference.line = checker->line;
  difference.output = (struct slice){ checker->next, checker->end };
  if (!difference.game
      || !slice_looks_like (slice_first_line (difference.output),
                            difference.expected))
    explain_difference (&checker->first_difference, &difference);
}

static enum gap_kind
gap_before_case (const struct checker *checker)
{
  return checker->cases > 0 ? GAP_AFTER_CASE : GAP_AT_START;
}

static void
check_row (struct checker *checker, const struct game *game, size_t row,
           const char *cells, size_t size)
{
  struct gap gap = skip_gap (checker, row > 0 ? GAP_BETWEEN_ROWS
                                              : gap_before_case (checker));
  checker->cases += row == 0;
  look_ahead (checker, size + 1);
  if ((size_t)(checker->end - checker->next) > size
      && checker->next[size] == '\n'
      && memcmp (checker->next, cells, size) == 0)
    {
      checker->next += size;
      checker->right_rows++;
      return;
    }

  notice_difference (checker,
                     (struct difference){ .game = game,
                                          .row = row,
                                          .expected = { cells, cells + size },
                                          .gap = gap });
  for (size_t column = 0; column < size; column++, checker->next++)
    {
      if (column > 0)
        skip_gap (checker, GAP_WITHIN_ROW);
      if (peek (checker) != cells[column])
        {
          checker->judgement = checker->first_difference;
          checker->judgement.verdict = VERDICT_WRONG;
          return;
        }
    }
  checker->right_rows++;
}

void
checker_add (struct checker *checker, const struct game *game)
{
  static const char oops[] = "oops!";
  const struct shape *shape = &game->testcase->board.shape;
  size_t rows = game->lost ? 1 : shape->rows;
  for (size_t row = 0;
       row < rows && checker->judgement.verdict != VERDICT_WRONG; row++)
    if (game->lost)
      check_row (checker, game, row, oops, strlen (oops));
    else
      check_row (checker, game, row,
                 draw_next_row (&(struct view){ game, false }, row, false),
                 shape->columns);
}

void
checker_finish (struct checker *checker)
{
  if (checker->judgement.verdict == VERDICT_WRONG)
    return;
  struct gap gap = skip_gap (checker, gap_before_case (checker));
  if (gap.is_last)
    return;
  notice_difference (checker, (struct difference){ .gap = gap });
  checker->judgement = checker->first_difference;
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
