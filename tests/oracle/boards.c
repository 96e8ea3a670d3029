#include "boards.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct board board;

const char *const shape_names[SHAPES]
    = { "serpentine", "spiral", "comb", "diagonals", "checkerboard" };

static uint64_t random_state;

void
random_seed (unsigned long seed)
{
  random_state = seed;
}

int
random_below (int bound)
{
  random_state = random_state * 6364136223846793005U + 1442695040888963407U;
  return (int)((random_state >> 32) * (uint64_t)bound >> 32);
}

static int
cell_count (void)
{
  return board.rows * board.columns;
}

static bool
is_mine (int cell)
{
  return board.cells[cell] == '*' || board.cells[cell] == '!';
}

void
board_start (int rows, int columns)
{
  size_t size = (size_t)rows * (size_t)columns;
  free (board.cells);
  board = (struct board){ rows, columns, malloc (size) };
  if (!board.cells)
    abort ();
  memset (board.cells, '.', size);
}

void
board_scatter (int count)
{
  for (int cell = 0; cell < cell_count (); cell++)
    if (random_below (cell_count () - cell) < count)
      {
        board.cells[cell] = '*';
        count--;
      }
}

static int
least (int a, int b)
{
  return a < b ? a : b;
}

/* Rings, with the top of each drawn out to meet the left of the last.  */
static bool
in_spiral_wall (int row, int column)
{
  int depth = least (row <= column + 4 ? row : column,
                     least (board.rows - 1 - row, board.columns - 1 - column));
  return depth % 4 == 2;
}

static bool
in_wall (enum shape shape, int row, int column)
{
  int from_gap = column / 4 % 2 ? row : board.rows - 1 - row;
  switch (shape)
    {
    case SERPENTINE:
      /* Every third mine of a wall is enough to keep the zeros apart.  */
      return column % 4 == 3 && from_gap >= 3
             && (from_gap % 3 == 0 || from_gap == board.rows - 1);
    case SPIRAL:
      return in_spiral_wall (row, column);
    case COMB:
      return row % 4 == 3 && column >= 3 && column % 3 == 0;
    case DIAGONALS:
      return (row + column) % 6 == 5 && row % 2 == 0 && row >= 3
             && column < board.columns - 3;
    default:
      /* Squares of zeros that meet only at their corners.  */
      return row % 3 == 1 && column % 3 == 1
             && (row / 3 + column / 3) % 2 == 1;
    }
}

void
board_draw (enum shape shape)
{
  for (int cell = 0; cell < cell_count (); cell++)
    if (in_wall (shape, cell / board.columns, cell % board.columns))
      board.cells[cell] = '*';
}

void
board_touch (int cell)
{
  board.cells[cell] = is_mine (cell) ? '!' : 'c';
}

static bool
is_zero (int cell)
{
  int row = cell / board.columns;
  int column = cell % board.columns;
  for (int r = row - (row > 0); r <= least (row + 1, board.rows - 1); r++)
    for (int c = column - (column > 0);
         c <= least (column + 1, board.columns - 1); c++)
      if (is_mine (r * board.columns + c))
        return false;
  return true;
}

int
board_find_zero (int from)
{
  for (int i = 0; i < cell_count (); i++)
    if (is_zero ((from + i) % cell_count ()))
      return (from + i) % cell_count ();
  return from;
}

static void
print_cell (int cell)
{
  printf ("%d %d\n", cell / board.columns + 1, cell % board.columns + 1);
}

void
board_print_judge (bool shuffled)
{
  int *mines = calloc ((size_t)cell_count (), sizeof *mines);
  if (!mines)
    abort ();
  int count = 0;
  int touch = 0;
  for (int cell = 0; cell < cell_count (); cell++)
    {
      if (board.cells[cell] == 'c' || board.cells[cell] == '!')
        touch = cell;
      if (is_mine (cell))
        {
          int place = shuffled ? random_below (count + 1) : count;
          mines[count++] = mines[place];
          mines[place] = cell;
        }
    }

  printf ("%d %d\n", board.rows, count);
  for (int i = 0; i < count; i++)
    print_cell (mines[i]);
  print_cell (touch);
  putchar ('\n');
  free (mines);
}

void
board_print_grid (void)
{
  for (int cell = 0; cell < cell_count (); cell += board.columns)
    printf ("%.*s\n", board.columns, board.cells + cell);
  putchar ('\n');
}
