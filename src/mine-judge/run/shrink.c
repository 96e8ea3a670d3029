/* A run that passes is quick, but one that times out uses up much of the
   time there is.  So every step tries its boldest cut first, and works toward
   the timid ones.  */

#include <config.h>

#include "mine-judge/run/shrink.h"

#include "mine-judge/run/crop.h"
#include "support/system.h"

enum
{
  MILLISECONDS_TO_SHRINK = 10000,
  /* Many cases are first cut into this many parts.  */
  FIRST_PARTS = 16,
  /* Boards that a person takes in at a glance.  */
  SMALL_SIDE = 6,
  /* The most places tried for one cut, along one side of a board.  */
  MOST_OFFSETS = 8
};

struct shrinker
{
  struct trial *trial;
  int64_t milliseconds, deadline;
  bool stopped;
  struct batch *best, *candidate;
  struct failure *failure;
  size_t successes;
};

/* The cases from FIRST up to, and without, END.  */
struct span
{
  size_t first, end;
};

static void
add_cases (struct batch *to, const struct batch *from, struct span span)
{
  for (size_t i = span.first; i < span.end && i < from->count; i++)
    batch_add (to, &from->cases[i]);
}

static void
copy_cases (struct batch *to, const struct batch *from, struct span span)
{
  to->count = 0;
  add_cases (to, from, span);
}

/* Make the candidate a copy of the best input.  */
static struct testcase *
start_candidate (const struct shrinker *shrinker)
{
  copy_cases (shrinker->candidate, shrinker->best,
              (struct span){ 0, SIZE_MAX });
  return shrinker->candidate->cases;
}

/* If the candidate fails in the same way, it becomes the best.  */
static bool
try_candidate (struct shrinker *shrinker)
{
  int64_t left = shrinker->deadline - system_milliseconds ();
  shrinker->stopped |= left <= 0;
  if (shrinker->stopped)
    return false;

  struct failure found;
  bool hurried = left < shrinker->milliseconds;
  trial_run (shrinker->trial, shrinker->candidate,
             hurried ? left : shrinker->milliseconds, &found);
  shrinker->stopped = found.kind == FAILURE_TROUBLE
                      || (hurried && found.kind == FAILURE_TIME_OUT);
  if (shrinker->stopped || found.kind != shrinker->failure->kind
      || found.code != shrinker->failure->code)
    return false;

  *shrinker->failure = found;
  copy_cases (shrinker->best, shrinker->candidate,
              (struct span){ 0, SIZE_MAX });
  shrinker->successes++;
  return true;
}

/* Try runs of cases alone.  They overlap, for a failure that needs two cases
   in a row.  */
static bool
keep_run_of_cases (struct shrinker *shrinker)
{
  size_t count = shrinker->best->count;
  for (size_t length = count > FIRST_PARTS ? count / FIRST_PARTS + 2 : 1;
       length < count; length *= 2)
    for (size_t first = 0; first + (length > 1) < count && !shrinker->stopped;
         first += length > 1 ? length - 1 : 1)
      {
        copy_cases (shrinker->candidate, shrinker->best,
                    (struct span){ first, first + length });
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
         first < best->count && length < best->count && !shrinker->stopped;)
      {
        copy_cases (shrinker->candidate, best, (struct span){ 0, first });
        add_cases (shrinker->candidate, best,
                   (struct span){ first + length, SIZE_MAX });
        if (!try_candidate (shrinker))
          first += length;
      }
}

static void
drop_mines (struct shrinker *shrinker, size_t index)
{
  const struct testcase *best = &shrinker->best->cases[index];
  for (size_t length = best->mine_count; length > 0; length /= 2)
    for (size_t first = 0; first < best->mine_count && !shrinker->stopped;)
      {
        struct testcase *candidate = start_candidate (shrinker) + index;
        size_t end = first + length < best->mine_count ? first + length
                                                       : best->mine_count;
        memmove (candidate->mines + first, candidate->mines + end,
                 (best->mine_count - end) * sizeof *best->mines);
        candidate->mine_count -= end - first;
        if (!try_candidate (shrinker))
          first += length;
      }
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
  const struct testcase *guide = &shrinker->best->cases[cases.end - 1];
  struct offsets rows = offsets_for (crop, guide->side, guide->touch.row);
  struct offsets columns
      = offsets_for (crop, guide->side, guide->touch.column);

  for (size_t i = 0; i < rows.count * columns.count && !shrinker->stopped; i++)
    {
      crop.row = rows.at[i / columns.count];
      crop.column = columns.at[i % columns.count];
      struct testcase *candidates = start_candidate (shrinker);
      for (size_t index = cases.first; index < cases.end; index++)
        crop_apply (crop, &candidates[index]);
      if (try_candidate (shrinker))
        return true;
    }
  return false;
}

static void
keep_small_square (struct shrinker *shrinker, struct span cases)
{
  size_t side = shrinker->best->cases[cases.end - 1].side;
  for (size_t count = 1; count < side && count <= SMALL_SIDE; count++)
    if (try_crop (shrinker, cases, (struct crop){ .count = count }))
      return;
}

static void
remove_bands (struct shrinker *shrinker, struct span cases)
{
  const struct testcase *guide = &shrinker->best->cases[cases.end - 1];
  for (size_t count = guide->side / 2; count > 0;)
    if (!try_crop (shrinker, cases,
                   (struct crop){ .count = count, .removes = true }))
      count /= 2;
    else if (count > guide->side / 2)
      count = guide->side / 2;
}

static void
shrink_once (struct shrinker *shrinker)
{
  while (keep_run_of_cases (shrinker))
    continue;
  drop_cases (shrinker);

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

void
shrink (struct trial *trial, int64_t milliseconds, struct batch *batch,
        struct failure *failure, struct batch *scratch)
{
  struct shrinker shrinker
      = { .trial = trial,
          .milliseconds = milliseconds,
          .deadline = system_milliseconds () + MILLISECONDS_TO_SHRINK,
          .best = batch,
          .candidate = scratch,
          .failure = failure };
  do
    {
      shrinker.successes = 0;
      shrink_once (&shrinker);
    }
  while (shrinker.successes > 0 && !shrinker.stopped);
}
