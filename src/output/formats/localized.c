/* The judge's boards, each under a sentence in the user's language.  */

#include <config.h>

#include "output/formats/format.h"
#include "support/i18n.h"

static void
write_sentence (struct sink *sink, uintmax_t number, const struct game *game)
{
  size_t opened = game_count_opened (game);
  enum outcome outcome = game_outcome (game, opened);
  bool cleared = outcome == OUTCOME_CLEARED;
  if (outcome == OUTCOME_UNTOUCHED)
    {
      sink_printf (sink, _ ("Case %ju: nothing was touched.\n"), number);
      return;
    }

  struct cell last = game_last_touch (game);
  if (outcome == OUTCOME_OOPS)
    sink_printf (sink,
                 _ ("Case %ju: the touch at row %d, column %d hit a mine.\n"),
                 number, last.row + 1, last.column + 1);
  else if (game->played == 1)
    sink_printf (
        sink,
        cleared
            ? ngettext ("Case %ju: the touch at row %d, column %d opened %zu "
                        "cell and cleared the board.\n",
                        "Case %ju: the touch at row %d, column %d opened %zu "
                        "cells and cleared the board.\n",
                        opened)
            : ngettext (
                "Case %ju: the touch at row %d, column %d opened %zu cell.\n",
                "Case %ju: the touch at row %d, column %d opened %zu cells.\n",
                opened),
        number, last.row + 1, last.column + 1, opened);
  else
    sink_printf (
        sink,
        cleared ? ngettext (
            "Case %ju: the touches opened %zu cell and cleared the board.\n",
            "Case %ju: the touches opened %zu cells and cleared the board.\n",
            opened)
                : ngettext ("Case %ju: the touches opened %zu cell.\n",
                            "Case %ju: the touches opened %zu cells.\n",
                            opened),
        number, opened);
}

static void
write_localized (struct sink *sink, const struct answer *answer)
{
  write_sentence (sink, answer->number, answer->game);
  if (answer_has_board (answer))
    format_exact.write (sink, answer);
  else
    sink_char (sink, '\n');
}

const struct format format_localized
    = { .name = "localized", .write = write_localized };
