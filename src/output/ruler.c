#include <config.h>

#include "output/ruler.h"

#include "output/draw.h"
#include "support/bits.h"

/* Parameters of the terminal's "select graphic rendition".  The digits have
   about the game's hues, in shades that show on both black and white.  Its
   black 7 takes the terminal's own foreground.  */
static const char plain[] = "";
static const char faint[] = "2";
static const char mine[] = "1;38;5;231;48;5;160";
static const char *const digit_styles[]
    = { faint,        "1;38;5;33", "1;38;5;28", "1;38;5;196", "1;38;5;135",
        "1;38;5;130", "1;38;5;30", "1",         "1;38;5;244" };

/* Writes a change of style only when there is one.  */
struct pen
{
  struct sink *sink;
  bool color;
  const char *style;
  bool reversed;
};

int
ruler_digits (size_t number)
{
  int digits = 1;
  for (; number >= 10; number /= 10)
    digits++;
  return digits;
}

size_t
ruler_top_unit (size_t number)
{
  size_t unit = 1;
  while (number / unit >= 10)
    unit *= 10;
  return unit;
}

static void
pen_set (struct pen *pen, const char *style, bool reversed)
{
  if (!pen->color || (style == pen->style && reversed == pen->reversed))
    return;
  pen->style = style;
  pen->reversed = reversed;
  sink_text (pen->sink, *style ? "\033[0;" : "\033[0");
  sink_text (pen->sink, style);
  sink_text (pen->sink, reversed ? ";7m" : "m");
}

/* Start a line with NUMBER, or with none if that is 0, in MARGIN columns.  */
static void
write_margin (struct pen *pen, size_t number, size_t margin)
{
  pen_set (pen, faint, false);
  char *text = memset (sink_reserve (pen->sink, margin), ' ', margin);
  for (size_t at = margin - 1; number > 0; number /= 10)
    text[--at] = (char)('0' + number % 10);
  pen->sink->used += margin;
}

/* Write the SIZE bytes at TEXT, which are gaps and cells by turns.  */
static void
write_colored (struct pen *pen, const char *text, size_t size)
{
  for (size_t at = 0; at < size; at++)
    {
      char symbol = text[at];
      if (at % 2 == 1)
        pen_set (pen,
                 symbol == '.'   ? plain
                 : symbol == '*' ? mine
                                 : digit_styles[symbol - '0'],
                 text[at - 1] == '[' || text[at - 1] == '|');
      else if (symbol != ' ' || pen->style == mine)
        pen_set (pen, plain, false);
      sink_char (pen->sink, symbol);
    }
  pen_set (pen, plain, false);
}

/* Put a space before each of some CELLS.  Their fixed number lets compilers
   use vector instructions.  */
static void
space_out (char *restrict text, const char *restrict cells)
{
  for (size_t i = 0; i < DRAW_OVERRUN; i++)
    {
      text[2 * i] = ' ';
      text[2 * i + 1] = cells[i];
    }
}

/* Write COLUMNS of row number ROW, whose cells are drawn at CELLS.  */
static void
write_cells (struct pen *pen, const struct game *game, const uint64_t *touched,
             char *cells, size_t row, struct span columns)
{
  static char text[2 * (LARGEST_SIDE + DRAW_OVERRUN)];
  const struct board *board = &game->testcase->board;
  const struct shape *shape = &board->shape;
  for (size_t strip = 0; game->lost && strip < shape->strips; strip++)
    for (uint64_t mines = board->mines[shape_word (shape, strip, row)]; mines;
         mines &= mines - 1)
      cells[strip * STRIP_WIDTH + bits_lowest (mines)] = '*';

  const size_t count = columns.end - columns.first;
  for (size_t done = 0; done < count; done += DRAW_OVERRUN)
    space_out (text + 2 * done, cells + columns.first + done);
  text[2 * count] = ' ';
  size_t size = 2 * count;
  for (size_t strip = 0; strip < shape->strips; strip++)
    for (uint64_t bits = touched[shape_word (shape, strip, row)]; bits;
         bits &= bits - 1)
      {
        size_t i = strip * STRIP_WIDTH + bits_lowest (bits) - columns.first;
        if (i >= count)
          continue;
        text[2 * i] = ruler_gap (text[2 * i] != ' ', true);
        text[2 * i + 2] = ruler_gap (true, false);
        size += i + 1 == count;
      }

  if (pen->color)
    write_colored (pen, text, size);
  else
    sink_bytes (pen->sink, text, size);
  sink_char (pen->sink, '\n');
}

static void
write_column_numbers (struct pen *pen, struct span columns, size_t margin)
{
  for (size_t unit = ruler_top_unit (columns.end); unit > 0; unit /= 10)
    {
      write_margin (pen, 0, margin);
      for (size_t column = columns.first; column < columns.end; column++)
        sink_bytes (pen->sink, (char[]){ ' ', ruler_digit (column + 1, unit) },
                    2);
      pen_set (pen, plain, false);
      sink_char (pen->sink, '\n');
    }
}

void
ruler_write_board (struct sink *sink, struct game *game,
                   const struct style *style, struct span rows,
                   struct span columns)
{
  struct pen pen = { sink, style->color, plain, false };
  const uint64_t *touched = game_touch_plane (game);
  const size_t margin = (size_t)ruler_digits (rows.end) + 2;
  size_t most = LARGEST_SIDE;
  if (style->width > 0
      && margin + 2 * (columns.end - columns.first) >= style->width)
    {
      /* A bracket may follow the last cell.  Round numbers are easier to
         find.  */
      most = style->width > margin + 2 ? (style->width - margin - 1) / 2 : 1;
      most -= most > 5 ? most % 5 : 0;
    }

  for (size_t first = columns.first; first < columns.end; first += most)
    {
      struct span panel
          = { first, first + most < columns.end ? first + most : columns.end };
      if (first > columns.first)
        sink_char (sink, '\n');
      write_column_numbers (&pen, panel, margin);
      for (size_t row = rows.first; row < rows.end; row++)
        {
          char *cells = draw_next_row (&(struct view){ game, style->all }, row,
                                       row == rows.first);
          write_margin (&pen, row + 1, margin);
          write_cells (&pen, game, touched, cells, row, panel);
        }
    }
}
