/* The statement's output, byte for byte, in every locale.  */

#include <config.h>

#include "output/formats/format.h"

static void
write_exact (struct sink *sink, const struct answer *answer)
{
  struct view view = answer_view (answer);
  if (answer_has_board (answer))
    draw_board (sink, &view, "\n");
  else
    sink_text (sink, "oops!\n");
  sink_char (sink, '\n');
}

const struct format format_exact = { .name = "judge", .write = write_exact };
