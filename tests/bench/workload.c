/* Write one workload of the benchmark, as judge input.

   Usage: workload NAME
          workload SHAPE SIDE  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../oracle/boards.h"

enum
{
  ANY = -1
};

static const struct workload
{
  const char *name;
  int cases;
  /* ANY is a side from 1 to 100.  */
  int side;
  /* ANY is up to a quarter of the cells; 0 is a serpentine.  */
  int mines;
  bool cascades;
} workloads[] = {
  { "tiny", 300000, 9, 10, false },    { "mixed", 16000, ANY, ANY, false },
  { "sparse", 5000, 100, 200, true },  { "ragged", 4000, 100, 900, true },
  { "dense", 1500, 100, 6000, false }, { "maze", 4000, 100, 0, true },
  { "huge", 1, 8000, 1280000, true },  { "huge_maze", 1, 4000, 0, true },
};

static void
print_shape (enum shape shape, int side)
{
  board_start (side, side);
  board_draw (shape);
  board_touch (board_find_zero (0));
  board_print_judge (false);
}

static void
print_case (const struct workload *workload)
{
  int side = workload->side == ANY ? 1 + random_below (100) : workload->side;
  if (workload->mines == 0)
    {
      print_shape (SERPENTINE, side);
      return;
    }
  board_start (side, side);
  board_scatter (workload->mines == ANY ? random_below (side * side / 4 + 1)
                                        : workload->mines);
  int cell = random_below (side * side);
  board_touch (workload->cascades ? board_find_zero (cell) : cell);
  board_print_judge (true);
}

int
main (int argc, char **argv)
{
  random_seed (1);
  for (int shape = 0; argc == 3 && shape < SHAPES; shape++)
    if (strcmp (argv[1], shape_names[shape]) == 0)
      print_shape ((enum shape)shape, (int)strtol (argv[2], NULL, 10));
  for (size_t i = 0; argc == 2 && i < sizeof workloads / sizeof *workloads;
       i++)
    for (int done = 0;
         strcmp (argv[1], workloads[i].name) == 0 && done < workloads[i].cases;
         done++)
      print_case (&workloads[i]);
  puts ("0 0");
  return board.cells ? 0 : 2;
}
