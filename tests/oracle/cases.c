/* Inputs on which to compare mine-reveal with the oracle.

   Usage: cases every-square       every board up to 4x4 with every touch
          cases every-rectangle    the same as grids, up to 12 cells
          cases squares SEED       random boards and mazes, as judge input
          cases rectangles SEED    the same as grids, with several touches  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "boards.h"

enum
{
  RANDOM_CASES = 400
};

static void
print (bool as_grid)
{
  if (as_grid)
    board_print_grid ();
  else
    board_print_judge (true);
}

static void
every_board (int rows, int columns, bool as_grid)
{
  int cells = rows * columns;
  board_start (rows, columns);
  for (long mines = 0; mines < 1L << cells; mines++)
    for (int touch = 0; touch < cells; touch++)
      {
        for (int cell = 0; cell < cells; cell++)
          board.cells[cell] = mines >> cell & 1 ? '*' : '.';
        board_touch (touch);
        print (as_grid);
      }
}

/* Around the least, the judge's bound, and the ends of words and vectors.  */
static int
random_side (void)
{
  static const int middles[] = { 3, 3, 8, 16, 32, 48, 64, 64, 100, 128, 192 };
  int middle = middles[random_below (sizeof middles / sizeof *middles)];
  return middle - 2 + random_below (5);
}

static void
random_board (bool as_grid)
{
  static const int per_thousand[]
      = { 0, 2, 10, 30, 60, 90, 120, 200, 500, 1000 };
  int rows = random_side ();
  board_start (rows, as_grid ? random_side () : rows);
  int cells = board.rows * board.columns;

  if (random_below (3) == 0)
    {
      board_draw ((enum shape)random_below (SHAPES));
      board_scatter (random_below (3));
    }
  else
    board_scatter (cells
                   * per_thousand[random_below (sizeof per_thousand
                                                / sizeof *per_thousand)]
                   / 1000);

  for (int touches = as_grid ? 1 + random_below (4) : 1; touches > 0;
       touches--)
    {
      int cell = random_below (cells);
      board_touch (random_below (4) == 0 ? cell : board_find_zero (cell));
    }
  print (as_grid);
}

int
main (int argc, char **argv)
{
  if (argc < 2)
    return 2;
  bool as_grid = strstr (argv[1], "rectangle") != NULL;
  if (argc > 2)
    {
      random_seed (strtoul (argv[2], NULL, 10));
      for (int i = 0; i < RANDOM_CASES; i++)
        random_board (as_grid);
    }
  else
    for (int rows = 1; rows <= 4; rows++)
      for (int columns = 1; columns <= 4; columns++)
        if (as_grid ? rows * columns <= 12 : rows == columns)
          every_board (rows, columns, as_grid);
  if (!as_grid)
    puts ("0 0");
  return 0;
}
