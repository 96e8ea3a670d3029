#include <config.h>

#include "mine-judge/generate/canvas.h"

/* From one corridor to the next: a zero, a number, a mine and a number.  */
enum
{
  CORRIDOR_PITCH = 4
};

const struct direction canvas_directions[DIRECTIONS]
    = { { 0, 1 },  { 1, 1 },   { 1, 0 },  { 1, -1 },
        { 0, -1 }, { -1, -1 }, { -1, 0 }, { -1, 1 } };

static void
start_rectangle (struct canvas *canvas, int rows, int columns, bool full)
{
  canvas->rows = rows;
  canvas->columns = columns;
  canvas_touch (canvas, 0, 0);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      canvas->mines[row][column] = full;
}

void
canvas_start (struct canvas *canvas, int side, bool full)
{
  start_rectangle (canvas, side, side, full);
}

void
canvas_touch (struct canvas *canvas, int row, int column)
{
  canvas->touch_row = row;
  canvas->touch_column = column;
}

bool
canvas_contains (const struct canvas *canvas, int row, int column)
{
  return row >= 0 && row < canvas->rows && column >= 0
         && column < canvas->columns;
}

void
canvas_carve (struct canvas *canvas, int row, int column)
{
  for (int r = row - 1; r <= row + 1; r++)
    for (int c = column - 1; c <= column + 1; c++)
      if (canvas_contains (canvas, r, c))
        canvas->mines[r][c] = false;
}

void
canvas_scatter (struct canvas *canvas, int rows, int columns, size_t count,
                struct random *random)
{
  start_rectangle (canvas, rows, columns, false);
  /* One pass, however full the board: each cell gets its fair chance at the
     mines that are left.  */
  size_t cells_left = (size_t)rows * (size_t)columns;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      if (random_below (random, cells_left--) < count)
        {
          canvas->mines[row][column] = true;
          count--;
        }
}

void
canvas_serpentine (struct canvas *canvas, int side)
{
  canvas_start (canvas, side, true);
  for (int row = 0; row < side; row++)
    if (row % CORRIDOR_PITCH == 0)
      for (int column = 0; column < side; column++)
        canvas_carve (canvas, row, column);
    else
      canvas_carve (canvas, row, row / CORRIDOR_PITCH % 2 == 0 ? side - 1 : 0);
}

void
canvas_spiral (struct canvas *canvas, int side)
{
  canvas_start (canvas, side, true);
  int row = 0;
  int column = 0;
  canvas_carve (canvas, row, column);
  for (int leg = 0, length = side - 1; length > 0; leg++)
    {
      struct direction heading = canvas_directions[2 * leg % DIRECTIONS];
      for (int i = 0; i < length; i++)
        {
          row += heading.down;
          column += heading.right;
          canvas_carve (canvas, row, column);
        }
      if (leg >= 2 && leg % 2 == 0)
        length -= CORRIDOR_PITCH;
    }
}

static enum target
kind_of (const struct canvas *canvas, int row, int column)
{
  if (canvas->mines[row][column])
    return TARGET_MINE;
  for (size_t i = 0; i < DIRECTIONS; i++)
    {
      int r = row + canvas_directions[i].down;
      int c = column + canvas_directions[i].right;
      if (canvas_contains (canvas, r, c) && canvas->mines[r][c])
        return TARGET_NUMBER;
    }
  return TARGET_ZERO;
}

void
canvas_aim (struct canvas *canvas, enum target target, struct random *random)
{
  for (size_t seen = 0; seen == 0; target = (target + 1) % TARGETS)
    for (int row = 0; row < canvas->rows; row++)
      for (int column = 0; column < canvas->columns; column++)
        if (kind_of (canvas, row, column) == target
            && random_below (random, ++seen) == 0)
          canvas_touch (canvas, row, column);
}

static struct cell
turned (int side, size_t symmetry, int row, int column)
{
  uint16_t down = (uint16_t)(symmetry & 1 ? side - 1 - row : row);
  uint16_t across = (uint16_t)(symmetry & 2 ? side - 1 - column : column);
  return symmetry & 4 ? (struct cell){ across, down }
                      : (struct cell){ down, across };
}

void
canvas_finish (const struct canvas *canvas, size_t symmetry,
               struct random *random, struct testcase *testcase)
{
  int side = canvas->rows;
  case_start (
      testcase, (size_t)canvas->rows, (size_t)canvas->columns,
      turned (side, symmetry, canvas->touch_row, canvas->touch_column));
  for (int row = 0; row < canvas->rows; row++)
    for (int column = 0; column < canvas->columns; column++)
      if (canvas->mines[row][column])
        {
          struct cell mine = turned (side, symmetry, row, column);
          size_t last = testcase->mine_order.count;
          case_add_mine (testcase, mine);
          struct cell *order = testcase->mine_order.items;
          size_t place = random_below (random, last + 1);
          order[last] = order[place];
          order[place] = mine;
        }
}
