/* On uniform boards half of all touches hit a mine, and few cascade.  So the
   boards here are of several designs, and the touch is aimed.  */

#include <config.h>

#include "mine-judge/generate/generator.h"

#include "mine-judge/generate/canvas.h"

static void
scatter_percent (struct canvas *canvas, int side, size_t least, size_t most,
                 struct random *random)
{
  size_t cells = (size_t)side * (size_t)side;
  canvas_scatter (
      canvas, side, side,
      random_between (random, cells * least / 100, (cells * most + 99) / 100),
      random);
}

static int
any_line (const struct canvas *canvas, struct random *random)
{
  return (int)random_below (random, (size_t)canvas->rows);
}

/* Up to a little beyond the density at which the zeros stop joining up.  */
static void
design_sparse (struct canvas *canvas, int side, struct random *random)
{
  scatter_percent (canvas, side, 0, 16, random);
}

static void
design_dense (struct canvas *canvas, int side, struct random *random)
{
  scatter_percent (canvas, side, 15, 90, random);
}

static void
design_maze (struct canvas *canvas, int side, struct random *random)
{
  if (random_below (random, 2))
    canvas_serpentine (canvas, side);
  else
    canvas_spiral (canvas, side);
}

/* Zeros that meet only at their corners.  */
static void
design_diagonal_gaps (struct canvas *canvas, int side, struct random *random)
{
  scatter_percent (canvas, side, 60, 100, random);
  int row = any_line (canvas, random);
  int column = any_line (canvas, random);
  for (int step = 0; step < 2 * side; step++)
    {
      canvas_carve (canvas, row, column);
      struct direction diagonal
          = canvas_directions[2 * random_below (random, DIRECTIONS / 2) + 1];
      if (canvas_contains (canvas, row + diagonal.down,
                           column + diagonal.right))
        {
          row += diagonal.down;
          column += diagonal.right;
        }
    }
}

static void
design_edges (struct canvas *canvas, int side, struct random *random)
{
  scatter_percent (canvas, side, 5, 50, random);
  for (int row = 2; row < side - 2; row++)
    for (int column = 2; column < side - 2; column++)
      canvas_carve (canvas, row, column);
}

/* With one safe cell or none.  */
static void
design_full (struct canvas *canvas, int side, struct random *random)
{
  canvas_scatter (canvas, side, side,
                  (size_t)side * (size_t)side - random_below (random, 2),
                  random);
}

static void
design_empty (struct canvas *canvas, int side, struct random *random)
{
  (void)random;
  canvas_start (canvas, side, false);
}

static const struct recipe
{
  size_t percent;
  void (*design) (struct canvas *canvas, int side, struct random *random);
  enum target target;
} recipes[] = {
  { 46, design_sparse, TARGET_ZERO },
  { 10, design_maze, TARGET_ZERO },
  { 12, design_diagonal_gaps, TARGET_ZERO },
  { 10, design_edges, TARGET_ZERO },
  { 3, design_empty, TARGET_ZERO },
  { 4, design_sparse, TARGET_NUMBER },
  { 6, design_dense, TARGET_NUMBER },
  { 3, design_full, TARGET_NUMBER },
  { 6, design_sparse, TARGET_MINE },
};

static const struct recipe *
choose_recipe (struct random *random)
{
  const struct recipe *recipe = recipes;
  for (size_t lot = random_below (random, 100); lot >= recipe->percent;
       recipe++)
    lot -= recipe->percent;
  return recipe;
}

/* The mines for a board of that many CELLS that follows no design.  */
static size_t
count_mines (struct generator *generator, size_t cells)
{
  if (generator->has_mine_count)
    return generator->mine_count;
  if (generator->density == DENSITY_MIXED)
    return random_between (&generator->random, 0, cells / 4);
  return (cells * (size_t)generator->density + DENSITY_FULL / 2)
         / DENSITY_FULL;
}

void
generate_case (struct generator *generator, struct testcase *testcase)
{
  struct random *random = &generator->random;
  struct canvas canvas;
  size_t rows
      = random_between (random, generator->least_side, generator->most_side);
  size_t columns = generator->columns ? generator->columns : rows;
  const struct recipe *recipe = choose_recipe (random);

  if (generator->density == DENSITY_MIXED && !generator->has_mine_count
      && !generator->columns)
    recipe->design (&canvas, (int)rows, random);
  else
    canvas_scatter (&canvas, (int)rows, (int)columns,
                    count_mines (generator, rows * columns), random);
  canvas_aim (&canvas,
              generator->has_mine_count ? TARGET_ZERO : recipe->target,
              random);
  size_t symmetry = generator->columns ? 0 : random_below (random, SYMMETRIES);
  canvas_finish (&canvas, symmetry, random, testcase);
}
