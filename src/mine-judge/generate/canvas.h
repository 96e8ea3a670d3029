/* Designing a board, for the generator and for the suite.  */

#ifndef MINE_JUDGE_GENERATE_CANVAS_H
#define MINE_JUDGE_GENERATE_CANVAS_H

#include "mine-judge/generate/random.h"
#include "mine-judge/util/batch.h"

/* Rows and columns count from 0.  They are signed, so that a design can step
   off the board.  */
struct canvas
{
  /* The designs are for squares, whose side is ROWS.  */
  int rows, columns;
  int touch_row, touch_column;
  bool mines[STATEMENT_LARGEST_SIDE][STATEMENT_LARGEST_SIDE];
};

enum
{
  DIRECTIONS = 8,
  SYMMETRIES = 8
};

/* The steps to the eight neighbours.  */
extern const struct direction
{
  int down, right;
} canvas_directions[DIRECTIONS];

enum target
{
  TARGET_ZERO,
  TARGET_NUMBER,
  TARGET_MINE,
  TARGETS
};

/* Start a board that is empty, or FULL of mines, touched at the top left.  */
void canvas_start (struct canvas *canvas, int side, bool full);

void canvas_touch (struct canvas *canvas, int row, int column);

bool canvas_contains (const struct canvas *canvas, int row, int column);

/* Make the cell a zero, by clearing it and its neighbours.  */
void canvas_carve (struct canvas *canvas, int row, int column);

/* Start a board with exactly COUNT mines, anywhere.  */
void canvas_scatter (struct canvas *canvas, int rows, int columns,
                     size_t count, struct random *random);

/* Start a board with one long corridor of zeros from the top left: to and
   fro, or winding inward.  */
void canvas_serpentine (struct canvas *canvas, int side);
void canvas_spiral (struct canvas *canvas, int side);

/* Touch some cell of the kind TARGET or, if there is none, of the next.  */
void canvas_aim (struct canvas *canvas, enum target target,
                 struct random *random);

/* Make TESTCASE of the board, in one of the SYMMETRIES, of which 0 leaves it
   as it is and is the only one for a rectangle.  Its mines are shuffled.  */
void canvas_finish (const struct canvas *canvas, size_t symmetry,
                    struct random *random, struct testcase *testcase);

#endif
