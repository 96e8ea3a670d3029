/* One case as a picture that looks like the game.  It needs no other file,
   and holds no text of the user's.  */

#include <config.h>

#include "output/formats/format.h"
#include "support/i18n.h"

enum
{
  LARGEST_PICTURED_SIDE = 256,
  /* In pixels.  The tiles below are drawn for this size of cell.  */
  CELL = 24,
  FRAME = 10,
  RULER_DIGIT = 7,
  RULER_HEIGHT = 14
};

static const char *const digit_colors[]
    = { NULL,      "#0000ff", "#008000", "#ff0000", "#000080",
        "#800000", "#008080", "#000000", "#707070" };

static const char tiles[]
    = "<g id=\"closed\"><path d=\"M0 0h24v24H0z\" fill=\"#7b7b7b\"/>"
      "<path d=\"M0 0h24L0 24z\" fill=\"#fff\"/>"
      "<path d=\"M3 3h18v18H3z\" fill=\"#c0c0c0\"/></g>\n"
      "<g id=\"n0\"><path d=\"M0 0h24v24H0z\" fill=\"#8c8c8c\"/>"
      "<path d=\"M1 1h23v23H1z\" fill=\"#cfcfcf\"/></g>\n"
      "<g id=\"bomb\"><circle cx=\"12.5\" cy=\"12.5\" r=\"6.5\"/>"
      "<path d=\"M12.5 3v19M3 12.5h19M6 6l13 13M6 19L19 6\" stroke=\"#000\""
      " stroke-width=\"1.6\"/><path d=\"M9 9h3v3H9z\" fill=\"#fff\"/></g>\n"
      "<g id=\"mine\"><use xlink:href=\"#n0\"/>"
      "<use xlink:href=\"#bomb\"/></g>\n"
      "<g id=\"blast\"><path d=\"M0 0h24v24H0z\" fill=\"#f00\"/>"
      "<use xlink:href=\"#bomb\"/></g>\n"
      "<path id=\"touch\" d=\"M1.5 1.5h22v22h-22z\" fill=\"none\""
      " stroke=\"#ff8c00\" stroke-width=\"3\"/>\n";

static const char *
refuse_large (const struct testcase *testcase)
{
  const struct board *board = &testcase->board;
  if (board->shape.rows > LARGEST_PICTURED_SIDE
      || board->shape.columns > LARGEST_PICTURED_SIDE)
    return _ ("the board is too large for a picture, which has at most 256 "
              "cells a side");
  return NULL;
}

static void
write_tiles (struct sink *sink)
{
  sink_printf (sink, "<defs>\n%s", tiles);
  for (size_t digit = 1; digit < COUNT_OF (digit_colors); digit++)
    sink_printf (
        sink,
        "<g id=\"n%zu\"><use xlink:href=\"#n0\"/>"
        "<text x=\"12.5\" y=\"19\" font-size=\"18\" font-weight=\"bold\""
        " text-anchor=\"middle\" fill=\"%s\">%zu</text></g>\n",
        digit, digit_colors[digit], digit);
  sink_text (sink, "</defs>\n");
}

/* The board lies sunk in its frame.  */
static void
write_frame (struct sink *sink, size_t width, size_t height)
{
  sink_printf (sink,
               "<path d=\"M-3-3h%zuv%zuH-3z\" fill=\"#fff\"/>\n"
               "<path d=\"M-3-3h%zul-3 3L0 %zul-3 3z\" fill=\"#7b7b7b\"/>\n",
               width + 6, height + 6, width + 6, height);
}

static void
write_rulers (struct sink *sink, const struct shape *shape)
{
  sink_text (sink,
             "<g font-size=\"10\" fill=\"#333\" text-anchor=\"middle\">\n");
  for (size_t column = 0; column < shape->columns; column++)
    sink_printf (sink, "<text x=\"%zu\" y=\"-8\">%zu</text>\n",
                 column * CELL + CELL / 2, column + 1);
  for (size_t row = 0; row < shape->rows; row++)
    sink_printf (sink,
                 "<text x=\"-8\" y=\"%zu\" text-anchor=\"end\">%zu</text>\n",
                 row * CELL + CELL * 2 / 3, row + 1);
  sink_text (sink, "</g>\n");
}

static void
write_tile (struct sink *sink, const char *name, struct cell cell)
{
  sink_printf (sink, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"/>\n", name,
               cell.column * CELL, cell.row * CELL);
}

static void
write_cell (struct sink *sink, const struct view *view, struct cell cell,
            bool is_touch)
{
  char symbol = draw_cell (view, cell, view->game->lost);
  const char number[] = { 'n', symbol, '\0' };
  if (symbol == '*')
    write_tile (sink, is_touch ? "blast" : "mine", cell);
  else
    write_tile (sink, symbol == '.' ? "closed" : number, cell);
}

static void
write_cells (struct sink *sink, const struct answer *answer)
{
  struct game *game = answer->game;
  const struct shape *shape = &game->testcase->board.shape;
  struct view view = answer_view (answer);
  const uint64_t *touched = game_touch_plane (game);

  for (struct cell cell = { 0, 0 }; cell.row < shape->rows; cell.row++)
    for (cell.column = 0; cell.column < shape->columns; cell.column++)
      write_cell (sink, &view, cell, plane_has (touched, shape, cell));
  for (size_t i = 0; i < game->played; i++)
    write_tile (sink, "touch", testcase_touch (game->testcase, i));
}

static void
write_svg (struct sink *sink, const struct answer *answer)
{
  const struct shape *shape = &answer->game->testcase->board.shape;
  size_t left = FRAME + 4 + RULER_DIGIT * (size_t)ruler_digits (shape->rows);
  size_t top = FRAME + RULER_HEIGHT;
  size_t width = left + shape->columns * CELL + FRAME;
  size_t height = top + shape->rows * CELL + FRAME;

  sink_printf (sink,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<svg xmlns=\"http://www.w3.org/2000/svg\""
               " xmlns:xlink=\"http://www.w3.org/1999/xlink\""
               " width=\"%zu\" height=\"%zu\" viewBox=\"0 0 %zu %zu\""
               " font-family=\"Verdana, 'DejaVu Sans', sans-serif\">\n"
               "<title>Minesweeper, %zu x %zu</title>\n",
               width, height, width, height, shape->rows, shape->columns);
  write_tiles (sink);
  sink_printf (sink,
               "<rect width=\"%zu\" height=\"%zu\" fill=\"#c0c0c0\"/>\n"
               "<g transform=\"translate(%zu %zu)\">\n",
               width, height, left, top);
  write_frame (sink, shape->columns * CELL, shape->rows * CELL);
  write_rulers (sink, shape);
  write_cells (sink, answer);
  sink_text (sink, "</g>\n</svg>\n");
}

const struct format format_svg = { .name = "svg",
                                   .takes_untouched = true,
                                   .single_case = true,
                                   .refusal = refuse_large,
                                   .write = write_svg };
