/* Each part of the suite aims at one way in which a solution can be wrong:
   in counting, at the edges, in spreading, between cases, or at the limits. */

#include <config.h>

#include "mine-judge/generate/suite.h"

#include "mine-judge/generate/canvas.h"
#include "mine-judge/generate/generator.h"

struct suite
{
  suite_taker *take;
  void *context;
  struct generator generator;
  struct canvas canvas;
  struct testcase testcase;
};

static void
emit_turned (struct suite *suite, size_t symmetry)
{
  canvas_finish (&suite->canvas, symmetry, &suite->generator.random,
                 &suite->testcase);
  suite->take (suite->context, &suite->testcase);
}

static void
emit (struct suite *suite, int row, int column)
{
  canvas_touch (&suite->canvas, row, column);
  emit_turned (suite, 0);
}

static void
emit_every_way (struct suite *suite)
{
  for (size_t symmetry = 0; symmetry < SYMMETRIES; symmetry++)
    emit_turned (suite, symmetry);
}

static void
emit_plain (struct suite *suite, int side, bool full, int touch)
{
  canvas_start (&suite->canvas, side, full);
  emit (suite, touch, touch);
}

static void
emit_scattered (struct suite *suite, int side, size_t mines,
                enum target target)
{
  canvas_scatter (&suite->canvas, side, mines, &suite->generator.random);
  canvas_aim (&suite->canvas, target, &suite->generator.random);
  emit_turned (suite, 0);
}

/* Every board of side 1 and 2, with every touch.  */
static void
smallest_boards (struct suite *suite)
{
  for (int side = 1; side <= 2; side++)
    for (unsigned mines = 0; mines < 1U << side * side; mines++)
      {
        canvas_start (&suite->canvas, side, false);
        for (int cell = 0; cell < side * side; cell++)
          suite->canvas.mines[cell / side][cell % side] = mines >> cell & 1;
        for (int cell = 0; cell < side * side; cell++)
          emit (suite, cell / side, cell % side);
      }
}

/* Every digit, starting from each direction: so also each direction alone,
   and each direction left out.  */
static void
every_digit (struct suite *suite)
{
  for (size_t first = 0; first < DIRECTIONS; first++)
    {
      canvas_start (&suite->canvas, 3, false);
      for (size_t digit = 1; digit <= DIRECTIONS; digit++)
        {
          struct direction direction
              = canvas_directions[(first + digit) % DIRECTIONS];
          suite->canvas.mines[1 + direction.down][1 + direction.right] = true;
          emit (suite, 1, 1);
        }
    }
}

/* A lone mine on every cell, seen from each corner, and touched.  A row that
   wraps around, or an edge that is left out, shows here.  */
static void
edges_and_corners (struct suite *suite)
{
  for (int side = 3; side <= 5; side++)
    for (int cell = 0; cell < side * side; cell++)
      {
        canvas_start (&suite->canvas, side, false);
        suite->canvas.mines[cell / side][cell % side] = true;
        for (int corner = 0; corner < 4; corner++)
          emit (suite, corner / 2 * (side - 1), corner % 2 * (side - 1));
        emit (suite, cell / side, cell % side);
      }
}

/* Three zeros among mines: the cascade enters the middle one from each
   direction, and must leave it in each.  */
static void
every_turn (struct suite *suite)
{
  enum
  {
    SIDE = 5,
    MIDDLE = 2
  };
  for (size_t in = 0; in < DIRECTIONS; in++)
    for (size_t out = 0; out < DIRECTIONS; out++)
      {
        struct direction from = canvas_directions[in];
        struct direction to = canvas_directions[out];
        canvas_start (&suite->canvas, SIDE, true);
        canvas_carve (&suite->canvas, MIDDLE + from.down, MIDDLE + from.right);
        canvas_carve (&suite->canvas, MIDDLE, MIDDLE);
        canvas_carve (&suite->canvas, MIDDLE + to.down, MIDDLE + to.right);
        emit (suite, MIDDLE + from.down, MIDDLE + from.right);
      }
}

/* Two zeros that do not touch: the other must stay closed, even if the two
   share a number.  */
static void
separate_openings (struct suite *suite)
{
  for (int side = 3; side <= 6; side++)
    {
      canvas_start (&suite->canvas, side, true);
      canvas_carve (&suite->canvas, 0, 0);
      canvas_carve (&suite->canvas, side - 1, side - 1);
      emit_every_way (suite);
    }
}

/* Every sort of case after every other, on a smaller, an equal and a larger
   board, for marks, mines, counts and flags that are left over.  */
static void
leftovers (struct suite *suite)
{
  for (int side = 3; side <= 5; side++)
    for (enum target before = 0; before < TARGETS; before++)
      for (enum target after = 0; after < TARGETS; after++)
        {
          emit_scattered (suite, 4, before == TARGET_ZERO ? 1 : 12, before);
          emit_scattered (suite, side, 1, after);
        }
  for (int side = 3; side <= 5; side++)
    {
      emit_plain (suite, 4, true, 3);
      emit_plain (suite, side, false, 0);
      emit_plain (suite, side, false, 0);
    }
}

/* A cascade, and the same again 256 cases later, for a solution that marks
   cells with the number of the case and keeps that in a byte.  */
static void
long_memory (struct suite *suite)
{
  emit_plain (suite, 3, false, 0);
  for (int i = 0; i < UINT8_MAX; i++)
    emit_plain (suite, 1, false, 0);
  emit_plain (suite, 3, false, 0);
}

/* Cascades that turn back, again and again.  */
static void
mazes (struct suite *suite)
{
  static const int sides[] = { 5, 6, 9, 14 };
  for (size_t i = 0; i < COUNT_OF (sides); i++)
    {
      canvas_serpentine (&suite->canvas, sides[i]);
      emit_every_way (suite);
      canvas_spiral (&suite->canvas, sides[i]);
      emit_every_way (suite);
    }
}

/* For the mistakes that nobody foresaw.  */
static void
small_mixture (struct suite *suite)
{
  for (int i = 0; i < 300; i++)
    {
      suite->generator.least_side = 3;
      suite->generator.most_side = i < 200 ? 6 : 12;
      generate_case (&suite->generator, &suite->testcase);
      suite->take (suite->context, &suite->testcase);
    }
}

/* Every side, with a cascade and with mines up to the far corner.  */
static void
every_side (struct suite *suite)
{
  for (int side = 6; side <= JUDGE_LARGEST_SIDE; side++)
    {
      size_t cells = (size_t)side * (size_t)side;
      canvas_scatter (&suite->canvas, side, cells / 8,
                      &suite->generator.random);
      canvas_carve (&suite->canvas, side - 3, side - 3);
      suite->canvas.mines[side - 1][side - 1] = true;
      emit (suite, side - 3, side - 3);
    }
}

/* The largest N with the least and the most of M and of depth.  */
static void
extremes (struct suite *suite)
{
  enum
  {
    SIDE = JUDGE_LARGEST_SIDE,
    LAST = SIDE - 1
  };
  struct canvas *canvas = &suite->canvas;

  emit_plain (suite, SIDE, false, 0);
  emit_plain (suite, SIDE, false, LAST);
  emit_plain (suite, SIDE, true, LAST);
  emit_plain (suite, 1, false, 0);
  emit_plain (suite, SIDE, false, SIDE / 2);

  canvas_start (canvas, SIDE, false);
  canvas->mines[0][0] = canvas->mines[0][LAST] = true;
  canvas->mines[LAST][0] = canvas->mines[LAST][LAST] = true;
  emit (suite, SIDE / 2, LAST);
  emit (suite, LAST, 0);

  emit_scattered (suite, SIDE, JUDGE_MOST_CELLS - 1, TARGET_NUMBER);
  emit_scattered (suite, SIDE, JUDGE_MOST_CELLS / 50, TARGET_ZERO);
  emit_scattered (suite, SIDE, JUDGE_MOST_CELLS / 14, TARGET_ZERO);
  emit_plain (suite, LAST, false, 0);

  /* Many mines and a deep cascade at once, with and against the order in
     which a loop scans the board.  */
  canvas_serpentine (canvas, SIDE);
  emit_turned (suite, 0);
  emit_turned (suite, SYMMETRIES - 1);
  canvas_spiral (canvas, SIDE);
  emit_turned (suite, 0);
  canvas_start (canvas, SIDE, true);
  for (int i = 0; i < SIDE; i++)
    canvas_carve (canvas, i, LAST - i);
  emit (suite, LAST, 0);
  emit_plain (suite, 2, true, 1);
}

void
suite_run (suite_taker *take, void *context)
{
  struct suite suite = { .take = take,
                         .context = context,
                         .generator.density = DENSITY_MIXED };
  smallest_boards (&suite);
  every_digit (&suite);
  edges_and_corners (&suite);
  every_turn (&suite);
  separate_openings (&suite);
  leftovers (&suite);
  small_mixture (&suite);
  mazes (&suite);
  long_memory (&suite);
  every_side (&suite);
  extremes (&suite);
}
