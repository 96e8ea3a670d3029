/* One JSON object a line, never translated.  */

#include <config.h>

#include "output/formats/format.h"
#include "solver/statistics.h"
#include "support/unicode.h"

static const char *const outcome_names[] = { [OUTCOME_UNTOUCHED] = "untouched",
                                             [OUTCOME_OPENED] = "opened",
                                             [OUTCOME_CLEARED] = "cleared",
                                             [OUTCOME_OOPS] = "oops" };

/* Bytes that are not UTF-8 become the replacement character.  */
static void
write_string (struct sink *sink, const char *string)
{
  sink_char (sink, '"');
  for (size_t left = strlen (string), length; left > 0;
       string += length, left -= length)
    {
      int32_t character;
      length = utf8_decode_final (string, left, &character);
      if (character >= UNICODE_BAD_BYTE)
        sink_text (sink, "\\ufffd");
      else if (character == '"' || character == '\\')
        sink_printf (sink, "\\%c", *string);
      else if (character < ' ' || (character >= 0x7f && character < 0xa0)
               || character == 0x2028 || character == 0x2029)
        sink_printf (sink, "\\u%04x", (unsigned)character);
      else
        sink_bytes (sink, string, length);
    }
  sink_char (sink, '"');
}

static ALWAYS_INLINE void
write_after (struct sink *sink, const char *text, uintmax_t number)
{
  sink_text (sink, text);
  sink_number (sink, number);
}

static void
write_touches (struct sink *sink, const struct testcase *testcase)
{
  sink_text (sink, ",\"touches\":[");
  for (size_t i = 0; i < testcase->touches.count; i++)
    {
      write_after (sink, i == 0 ? "[" : ",[",
                   testcase_touch (testcase, i).row + 1U);
      write_after (sink, ",", testcase_touch (testcase, i).column + 1U);
      sink_char (sink, ']');
    }
  sink_char (sink, ']');
}

static void
write_board (struct sink *sink, const struct answer *answer)
{
  if (!answer_has_board (answer))
    {
      sink_text (sink, ",\"board\":null");
      return;
    }
  struct view view = answer_view (answer);
  sink_text (sink, ",\"board\":[\"");
  draw_board (sink, &view, "\",\"");
  /* No row follows the last.  */
  sink->used -= strlen (",\"");
  sink_char (sink, ']');
}

static void
write_json (struct sink *sink, const struct answer *answer)
{
  struct game *game = answer->game;
  size_t opened = game_count_opened (game);
  struct statistics statistics = statistics_of (game);

  write_after (sink, "{\"case\":", answer->number);
  sink_text (sink, ",\"file\":");
  write_string (sink, answer->file);
  write_after (sink, ",\"line\":", answer->line);
  write_after (sink, ",\"rows\":", game->testcase->board.shape.rows);
  write_after (sink, ",\"columns\":", game->testcase->board.shape.columns);
  write_after (sink, ",\"mines\":", board_mine_count (&game->testcase->board));
  write_touches (sink, game->testcase);
  sink_text (sink, ",\"outcome\":\"");
  sink_text (sink, outcome_names[game_outcome (game, opened)]);
  write_after (sink, "\",\"opened\":", opened);
  write_after (sink, ",\"bbbv\":", statistics.bbbv);
  write_after (sink, ",\"openings\":", statistics.openings);
  write_after (sink, ",\"islands\":", statistics.islands);
  write_board (sink, answer);
  sink_text (sink, "}\n");
}

const struct format format_json
    = { .name = "json", .takes_untouched = true, .write = write_json };
