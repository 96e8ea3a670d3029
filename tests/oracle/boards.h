/* Making boards for the tests and the benchmark, without the code in src/.
   There is one board at a time.  */

#ifndef BOARDS_H
#define BOARDS_H

#include <stdbool.h>

extern struct board
{
  int rows, columns;
  /* Row by row, as in grid input: '.', '*', 'c' or '!'.  */
  char *cells;
} board;

enum shape
{
  SERPENTINE,
  SPIRAL,
  COMB,
  DIAGONALS,
  CHECKERBOARD,
  SHAPES
};
extern const char *const shape_names[SHAPES];

void random_seed (unsigned long seed);
int random_below (int bound);

/* Start a board without mines.  */
void board_start (int rows, int columns);

/* Add COUNT mines.  */
void board_scatter (int count);

/* Add walls of mines, with corridors of zeros between them.  */
void board_draw (enum shape shape);

void board_touch (int cell);

/* The first zero from cell number FROM on, around the end; else FROM.  */
int board_find_zero (int from);

/* Print the square board, which has one touch, as judge input.  */
void board_print_judge (bool shuffled);

void board_print_grid (void);

#endif
