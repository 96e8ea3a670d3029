/* Each part of the suite aims at one way in which a solution can be wrong:
   in counting, at the edges, in spreading, between cases, or at the limits. */

#include <config.h>

#include "mine-judge/generate/suite.h"

#include "mine-judge/generate/canvas.h"
#include "mine-judge/generate/generator.h"
#include "mine-judge/util/memory.h"

struct maker
{
  struct suite *suite;
  struct generator generator;
  struct canvas canvas;
  /* Where each test starts among the cases.  */
  size_t firsts[SUITE_MOST_TESTS];
};

static void
emit_turned (struct maker *maker, size_t symmetry)
{
  canvas_finish (&maker->canvas, symmetry, &maker->generator.random,
                 batch_add (&maker->suite->all));
}

static size_t
cases_made (const struct maker *maker)
{
  return maker->suite->all.count;
}

/* Make the cases from number FIRST to the latest a test.  */
static void
add_test (struct maker *maker, const char *name, size_t first)
{
  size_t index = maker->suite->test_count++;
  maker->firsts[index] = first;
  maker->suite->tests[index]
      = (struct test){ .name = string_printf ("%02zu-%s", index + 1, name),
                       .cases.count = cases_made (maker) - first };
}

/* The same for the cases since the last test.  It starts with the last case of
   that, so that each case follows its predecessor in some test.  */
static void
end_test (struct maker *maker, const char *name)
{
  size_t count = maker->suite->test_count;
  add_test (maker, name,
            count == 0 ? 0
                       : maker->firsts[count - 1]
                             + maker->suite->tests[count - 1].cases.count - 1);
}

static void
emit (struct maker *maker, int row, int column)
{
  canvas_touch (&maker->canvas, row, column);
  emit_turned (maker, 0);
}

static void
emit_every_way (struct maker *maker)
{
  for (size_t symmetry = 0; symmetry < SYMMETRIES; symmetry++)
    emit_turned (maker, symmetry);
}

static void
emit_plain (struct maker *maker, int side, bool full, int touch)
{
  canvas_start (&maker->canvas, side, full);
  emit (maker, touch, touch);
}

static void
emit_scattered (struct maker *maker, int side, size_t mines,
                enum target target)
{
  canvas_scatter (&maker->canvas, side, side, mines, &maker->generator.random);
  canvas_aim (&maker->canvas, target, &maker->generator.random);
  emit_turned (maker, 0);
}

/* Every board of side 1 and 2, with every touch.  */
static void
smallest_boards (struct maker *maker)
{
  for (int side = 1; side <= 2; side++)
    for (unsigned mines = 0; mines < 1U << side * side; mines++)
      {
        canvas_start (&maker->canvas, side, false);
        for (int cell = 0; cell < side * side; cell++)
          maker->canvas.mines[cell / side][cell % side] = mines >> cell & 1;
        for (int cell = 0; cell < side * side; cell++)
          emit (maker, cell / side, cell % side);
      }
}

/* Every digit, starting from each direction: so also each direction alone,
   and each direction left out.  */
static void
every_digit (struct maker *maker)
{
  for (size_t first = 0; first < DIRECTIONS; first++)
    {
      canvas_start (&maker->canvas, 3, false);
      for (size_t digit = 1; digit <= DIRECTIONS; digit++)
        {
          struct direction direction
              = canvas_directions[(first + digit) % DIRECTIONS];
          maker->canvas.mines[1 + direction.down][1 + direction.right] = true;
          emit (maker, 1, 1);
        }
    }
}

/* A lone mine on every cell, seen from each corner, and touched.  A row that
   wraps around, or an edge that is left out, shows here.  */
static void
edges_and_corners (struct maker *maker)
{
  for (int side = 3; side <= 5; side++)
    for (int cell = 0; cell < side * side; cell++)
      {
        canvas_start (&maker->canvas, side, false);
        maker->canvas.mines[cell / side][cell % side] = true;
        for (int corner = 0; corner < 4; corner++)
          emit (maker, corner / 2 * (side - 1), corner % 2 * (side - 1));
        emit (maker, cell / side, cell % side);
      }
}

/* Three zeros among mines: the cascade enters the middle one from each
   direction, and must leave it in each.  */
static void
every_turn (struct maker *maker)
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
        canvas_start (&maker->canvas, SIDE, true);
        canvas_carve (&maker->canvas, MIDDLE + from.down, MIDDLE + from.right);
        canvas_carve (&maker->canvas, MIDDLE, MIDDLE);
        canvas_carve (&maker->canvas, MIDDLE + to.down, MIDDLE + to.right);
        emit (maker, MIDDLE + from.down, MIDDLE + from.right);
      }
}

/* Two zeros that do not touch: the other must stay closed, even if the two
   share a number.  */
static void
separate_openings (struct maker *maker)
{
  for (int side = 3; side <= 6; side++)
    {
      canvas_start (&maker->canvas, side, true);
      canvas_carve (&maker->canvas, 0, 0);
      canvas_carve (&maker->canvas, side - 1, side - 1);
      emit_every_way (maker);
    }
}

/* Every sort of case after every other, on a smaller, an equal and a larger
   board, for marks, mines, counts and flags that are left over.  */
static void
leftovers (struct maker *maker)
{
  for (int side = 3; side <= 5; side++)
    for (enum target before = 0; before < TARGETS; before++)
      for (enum target after = 0; after < TARGETS; after++)
        {
          emit_scattered (maker, 4, before == TARGET_ZERO ? 1 : 12, before);
          emit_scattered (maker, side, 1, after);
        }
  for (int side = 3; side <= 5; side++)
    {
      emit_plain (maker, 4, true, 3);
      emit_plain (maker, side, false, 0);
      emit_plain (maker, side, false, 0);
    }
}

/* A cascade, and the same again 256 cases later, for a solution that marks
   cells with the number of the case and keeps that in a byte.  */
static void
repeat_after_256_cases (struct maker *maker)
{
  emit_plain (maker, 3, false, 0);
  for (int i = 0; i < UINT8_MAX; i++)
    emit_plain (maker, 1, false, 0);
  emit_plain (maker, 3, false, 0);
}

/* Cascades that turn back, again and again.  */
static void
mazes (struct maker *maker)
{
  static const int sides[] = { 5, 6, 9, 14 };
  for (size_t i = 0; i < COUNT_OF (sides); i++)
    {
      canvas_serpentine (&maker->canvas, sides[i]);
      emit_every_way (maker);
      canvas_spiral (&maker->canvas, sides[i]);
      emit_every_way (maker);
    }
}

/* For the mistakes that nobody foresaw.  */
static void
small_mixture (struct maker *maker)
{
  for (int i = 0; i < 300; i++)
    {
      maker->generator.least_side = 3;
      maker->generator.most_side = i < 200 ? 6 : 12;
      generate_case (&maker->generator, batch_add (&maker->suite->all));
    }
}

/* Every side, with a cascade and with mines up to the far corner.  */
static void
every_side (struct maker *maker)
{
  for (int side = 6; side <= STATEMENT_LARGEST_SIDE; side++)
    {
      size_t cells = (size_t)side * (size_t)side;
      canvas_scatter (&maker->canvas, side, side, cells / 8,
                      &maker->generator.random);
      canvas_carve (&maker->canvas, side - 3, side - 3);
      maker->canvas.mines[side - 1][side - 1] = true;
      emit (maker, side - 3, side - 3);
    }
}

/* The largest N with the least and the most of M and of depth.  */
static void
extremes (struct maker *maker)
{
  enum
  {
    SIDE = STATEMENT_LARGEST_SIDE,
    LAST = SIDE - 1
  };
  struct canvas *canvas = &maker->canvas;

  /* Each of the deepest cascades is alone in its test: after other cases, a
     JVM has compiled the recursion, which then fits in a judge's small
     stack.  */
  size_t first = cases_made (maker);
  emit_plain (maker, SIDE, false, 0);
  add_test (maker, "deep-cascade", first);
  emit_plain (maker, SIDE, false, LAST);
  add_test (maker, "deep-cascade-upward", first + 1);

  emit_plain (maker, SIDE, true, LAST);
  emit_plain (maker, 1, false, 0);
  emit_plain (maker, SIDE, false, SIDE / 2);
  end_test (maker, "full-and-empty");

  canvas_start (canvas, SIDE, false);
  canvas->mines[0][0] = canvas->mines[0][LAST] = true;
  canvas->mines[LAST][0] = canvas->mines[LAST][LAST] = true;
  emit (maker, SIDE / 2, LAST);
  emit (maker, LAST, 0);
  end_test (maker, "far-corners");

  emit_scattered (maker, SIDE, SIDE * SIDE - 1, TARGET_NUMBER);
  emit_scattered (maker, SIDE, SIDE * SIDE / 50, TARGET_ZERO);
  emit_scattered (maker, SIDE, SIDE * SIDE / 14, TARGET_ZERO);
  end_test (maker, "large-random");
  emit_plain (maker, LAST, false, 0);
  add_test (maker, "many-cascades", first);

  /* Many mines and a deep cascade at once, with and against the order in
     which a loop scans the board.  */
  canvas_serpentine (canvas, SIDE);
  emit_turned (maker, 0);
  emit_turned (maker, SYMMETRIES - 1);
  canvas_spiral (canvas, SIDE);
  emit_turned (maker, 0);
  canvas_start (canvas, SIDE, true);
  for (int i = 0; i < SIDE; i++)
    canvas_carve (canvas, i, LAST - i);
  emit (maker, LAST, 0);
  emit_plain (maker, 2, true, 1);
  end_test (maker, "large-mazes");
}

const struct suite *
suite_get (void)
{
  static const struct
  {
    const char *name;
    void (*make) (struct maker *maker);
  } small_parts[] = {
    { "smallest-boards", smallest_boards },     { "every-digit", every_digit },
    { "edges-and-corners", edges_and_corners }, { "every-turn", every_turn },
    { "separate-openings", separate_openings }, { "leftovers", leftovers },
    { "small-random", small_mixture },          { "small-mazes", mazes },
    { "case-257", repeat_after_256_cases },
  };
  static struct suite suite;
  if (suite.test_count > 0)
    return &suite;

  struct maker maker = { .suite = &suite, .generator.density = DENSITY_MIXED };
  for (size_t i = 0; i < COUNT_OF (small_parts); i++)
    {
      small_parts[i].make (&maker);
      end_test (&maker, small_parts[i].name);
    }
  /* For what builds up, such as a list of mines that is never emptied.  */
  add_test (&maker, "many-cases", 0);
  every_side (&maker);
  end_test (&maker, "every-side");
  extremes (&maker);

  for (size_t i = 0; i < suite.test_count; i++)
    suite.tests[i].cases = cases_part (
        batch_cases (&suite.all), maker.firsts[i], suite.tests[i].cases.count);
  return &suite;
}
