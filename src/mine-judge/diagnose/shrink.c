/* A run that passes is quick, but one that times out uses up much of the
   time there is.  So every step tries its boldest cut first, and works toward
   the timid ones.  */

#include <config.h>

#include "mine-judge/diagnose/shrink.h"

#include "mine-judge/diagnose/crop.h"
#include "output/ruler.h"

enum
{
  /* Many cases are first cut into this many parts.  */
  FIRST_PARTS = 16,
  /* Boards that a person takes in at a glance.  */
  SMALL_SIDE = 6,
  /* The most places tried for one cut, along one side of a board.  */
  MOST_OFFSETS = 8
};

struct shrinker
{
  struct program *program;
  struct budget budget;
  struct batch *best;
  struct batch candidate;
  struct failure *failure;
  size_t successes;
};

static bool
has_time (const struct shrinker *shrinker)
{
  return !judge_is_over (shrinker->program, shrinker->budget);
}

static const struct testcase *
best_case (const struct shrinker *shrinker, size_t index)
{
  return &batch_cases (shrinker->best).items[index];
}

static size_t
side_of (const struct shrinker *shrinker, size_t index)
{
  return best_case (shrinker, index)->board.shape.rows;
}

/* Add to the candidate at most COUNT of the best cases, from FIRST on.  */
static void
add_cases (struct shrinker *shrinker, size_t first, size_t count)
{
  batch_add_copies (&shrinker->candidate,
                    cases_part (batch_cases (shrinker->best), first, count));
}

/* If the candidate fails in the same way, it becomes the best.  Either way,
   the next candidate starts empty.  */
static bool
try_candidate (struct shrinker *shrinker)
{
  struct failure found;
  judge_run (shrinker->program, shrinker->budget,
             &(struct test){ .cases = batch_cases (&shrinker->candidate) },
             shrinker->failure->build, &found);
  bool fails = failure_is_like (&found, shrinker->failure);
  if (fails)
    {
      struct batch larger = *shrinker->best;
      *shrinker->best = shrinker->candidate;
      shrinker->candidate = larger;
      *shrinker->failure = found;
      shrinker->successes++;
    }
  shrinker->candidate.count = 0;
  return fails;
}

/* Try the largest board alone, and without its mines.  That is the likeliest
   to exceed a limit, and there is time for only a few runs that do.  */
static void
keep_largest_board (struct shrinker *shrinker)
{
  size_t largest = 0;
  for (size_t index = 1; index < shrinker->best->count; index++)
    if (side_of (shrinker, index) > side_of (shrinker, largest))
      largest = index;
  case_start (batch_add (&shrinker->candidate), side_of (shrinker, largest),
              side_of (shrinker, largest),
              testcase_touch (best_case (shrinker, largest), 0));
  try_candidate (shrinker);
}

/* Try runs of cases alone.  They overlap, for a failure that needs two cases
   in a row.  */
static bool
keep_run_of_cases (struct shrinker *shrinker)
{
  size_t count = shrinker->best->count;
  for (size_t length = count > FIRST_PARTS ? count / FIRST_PARTS + 2 : 1;
       length < count; length *= 2)
    for (size_t first = 0; first + (length > 1) < count && has_time (shrinker);
         first += length > 1 ? length - 1 : 1)
      {
        add_cases (shrinker, first, length);
        if (try_candidate (shrinker))
          return true;
      }
  return false;
}

/* For a failure that needs cases far apart.  */
static void
drop_cases (struct shrinker *shrinker)
{
  const struct batch *best = shrinker->best;
  for (size_t length = best->count > 2 ? best->count / 2 : 0; length > 0;
       length /= 2)
    for (size_t first = 0;
         first < best->count && length < best->count && has_time (shrinker);)
      {
        add_cases (shrinker, 0, first);
        add_cases (shrinker, first + length, SIZE_MAX);
        if (!try_candidate (shrinker))
          first += length;
      }
}

/* Try case number INDEX without COUNT of its mines, from number FIRST on.  */
static bool
try_without_mines (struct shrinker *shrinker, size_t index, size_t first,
                   size_t count)
{
  const struct testcase *best = best_case (shrinker, index);
  const struct cell *mines = best->mine_order.items;
  add_cases (shrinker, 0, index);
  struct testcase *fewer = batch_add (&shrinker->candidate);
  case_start (fewer, side_of (shrinker, index), side_of (shrinker, index),
              testcase_touch (best, 0));
  for (size_t i = 0; i < best->mine_order.count; i++)
    if (i < first || i >= first + count)
      case_add_mine (fewer, mines[i]);
  add_cases (shrinker, index + 1, SIZE_MAX);
  return try_candidate (shrinker);
}

static void
drop_mines (struct shrinker *shrinker, size_t index)
{
  for (size_t length = best_case (shrinker, index)->mine_order.count;
       length > 0; length /= 2)
    for (size_t first = 0;
         first < best_case (shrinker, index)->mine_order.count
         && has_time (shrinker);)
      if (!try_without_mines (shrinker, index, first, length))
        first += length;
}

/* Where a crop may start along one side.  */
struct offsets
{
  size_t at[MOST_OFFSETS];
  size_t count;
};

static void
add_offset (struct offsets *offsets, size_t offset, size_t last)
{
  offset = offset < last ? offset : last;
  for (size_t i = 0; i < offsets->count; i++)
    if (offsets->at[i] == offset)
      return;
  offsets->at[offsets->count++] = offset;
}

static struct offsets
offsets_for (struct crop crop, size_t side, size_t touch)
{
  struct offsets offsets = { .count = 0 };
  size_t last = side - crop.count;
  if (!crop.removes)
    {
      add_offset (&offsets,
                  touch > crop.count / 2 ? touch - crop.count / 2 : 0, last);
      add_offset (&offsets, touch >= crop.count ? touch - crop.count + 1 : 0,
                  last);
      add_offset (&offsets, touch, last);
    }
  /* Both ends; and for a band, all places between if they are few, else the
     middle.  */
  size_t steps = 1;
  if (crop.removes)
    steps = side / crop.count <= MOST_OFFSETS ? side / crop.count - 1 : 2;
  for (size_t step = 0; step <= steps; step++)
    add_offset (&offsets, last * step / steps, last);
  return offsets;
}

/* Try CROP in several places, on the CASES together.  The last of them, which
   is the one that shows the failure, sets the places.  */
static bool
try_crop (struct shrinker *shrinker, struct span cases, struct crop crop)
{
  size_t side = side_of (shrinker, cases.end - 1);
  struct cell touch = testcase_touch (best_case (shrinker, cases.end - 1), 0);
  struct offsets rows = offsets_for (crop, side, touch.row);
  struct offsets columns = offsets_for (crop, side, touch.column);

  for (size_t i = 0; i < rows.count * columns.count && has_time (shrinker);
       i++)
    {
      crop.row = rows.at[i / columns.count];
      crop.column = columns.at[i % columns.count];
      add_cases (shrinker, 0, cases.first);
      for (size_t index = cases.first; index < cases.end; index++)
        crop_apply (crop, best_case (shrinker, index),
                    batch_add (&shrinker->candidate));
      add_cases (shrinker, cases.end, SIZE_MAX);
      if (try_candidate (shrinker))
        return true;
    }
  return false;
}

static void
keep_small_square (struct shrinker *shrinker, struct span cases)
{
  size_t side = side_of (shrinker, cases.end - 1);
  for (size_t count = 1; count < side && count <= SMALL_SIDE; count++)
    if (try_crop (shrinker, cases, (struct crop){ .count = count }))
      return;
}

static void
remove_bands (struct shrinker *shrinker, struct span cases)
{
  size_t guide = cases.end - 1;
  for (size_t count = side_of (shrinker, guide) / 2; count > 0;)
    if (!try_crop (shrinker, cases,
                   (struct crop){ .count = count, .removes = true }))
      count /= 2;
    else if (count > side_of (shrinker, guide) / 2)
      count = side_of (shrinker, guide) / 2;
}

static void
shrink_cases (struct shrinker *shrinker)
{
  while (keep_run_of_cases (shrinker))
    continue;
  drop_cases (shrinker);
}

static void
shrink_boards (struct shrinker *shrinker)
{
  /* What one case leaves behind for the next must stay in place on both.  */
  struct span all = { 0, shrinker->best->count };
  if (all.end > 1)
    {
      keep_small_square (shrinker, all);
      remove_bands (shrinker, all);
    }
  for (size_t index = 0; index < all.end; index++)
    {
      struct span one = { index, index + 1 };
      keep_small_square (shrinker, one);
      drop_mines (shrinker, index);
      remove_bands (shrinker, one);
    }
}

bool
shrink (struct program *program, struct budget budget, struct batch *batch,
        struct failure *failure)
{
  /* The candidate keeps its memory from one call to the next.  */
  static struct shrinker shrinker;
  shrinker = (struct shrinker){ program, budget, batch, shrinker.candidate,
                                failure, 0 };
  if (batch->count > 1 && failure_is_over_limit (failure))
    keep_largest_board (&shrinker);
  shrink_cases (&shrinker);
  for (size_t before = SIZE_MAX;
       shrinker.successes != before && has_time (&shrinker);)
    {
      before = shrinker.successes;
      shrink_boards (&shrinker);
      shrink_cases (&shrinker);
    }
  return shrinker.successes > 0;
}
