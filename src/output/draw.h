/* Turning planes into the characters of the judge's output: a digit for an
   open cell, '.' for a closed one, and '*' for a mine that is shown.  */

#ifndef OUTPUT_DRAW_H
#define OUTPUT_DRAW_H

#include "output/sink.h"
#include "solver/game.h"
#include "support/cpu.h"

enum
{
  /* Rows are drawn in groups of this many.  */
  DRAW_GROUP = 4,
  /* The bytes that a kernel may spoil after a row.  */
  DRAW_OVERRUN = 16
};

struct view
{
  const struct game *game;
  /* Show every cell, mines too, whatever was touched.  */
  bool all;
};

/* The character for CELL.  With WITH_MINES, mines are shown in any view.  */
char draw_cell (const struct view *view, struct cell cell, bool with_mines);

/* The room that draw_rows needs.  */
static inline size_t
draw_room (size_t pitch, size_t count)
{
  return (count + DRAW_GROUP - 1) / DRAW_GROUP * DRAW_GROUP * pitch
         + DRAW_OVERRUN;
}

/* The two kernels of draw_rows.  */
void draw_rows_portable (char *text, size_t pitch, const struct view *view,
                         size_t first, size_t count);
void draw_rows_avx2 (char *text, size_t pitch, const struct view *view,
                     size_t first, size_t count);

/* Draw COUNT rows, from row FIRST on, at TEXT and each PITCH bytes after the
   last.  The rest of the room, between the rows too, is spoiled.  */
static ALWAYS_INLINE void
draw_rows (char *text, size_t pitch, const struct view *view, size_t first,
           size_t count)
{
  const struct game *game = view->game;
  if (view->all || game->only_number == 0)
    {
      CPU_CALL (draw_rows, text, pitch, view, first, count);
      return;
    }
  struct cell touch = game_last_touch (game);
  memset (text, '.', count * pitch);
  if (touch.row - first < count)
    text[(touch.row - first) * pitch + touch.column]
        = (char)('0' + game->only_number);
}

/* The cells of row number ROW, which last until the next call.  Unless it is
   the FIRST of a series, the last call was for the row above.  */
char *draw_next_row (const struct view *view, size_t row, bool first);

/* Write all rows, each followed by the short string AFTER.  The last AFTER is
   still in the buffer of SINK on return.  */
static ALWAYS_INLINE void
draw_board (struct sink *sink, const struct view *view, const char *after)
{
  const size_t rows = view->game->testcase->board.shape.rows;
  const size_t columns = view->game->testcase->board.shape.columns;
  const size_t pitch = columns + strlen (after);
  for (size_t first = 0, count; first < rows; first += count)
    {
      count = rows - first;
      if (draw_room (pitch, count) > SINK_SIZE)
        count = DRAW_GROUP < count ? DRAW_GROUP : count;

      char *text = sink_reserve (sink, draw_room (pitch, count));
      draw_rows (text, pitch, view, first, count);
      for (size_t at = columns; at < count * pitch; at += pitch)
        memcpy (text + at, after, strlen (after));
      sink->used += count * pitch;
    }
}

#endif
