/* The fill walks up or down a strip for as long as it meets zeros.  In each
   row it takes whole runs of zeros at once.  Zeros that it only brushes,
   behind it or in the next strip, wait on a list for a walk of their own.
   Every step removes a zero from the plane, so no maze can make it slow.  */

#include <config.h>

#include "solver/cascade.h"

#include "support/attributes.h"

#define LEFT_EDGE UINT64_C (1)
#define RIGHT_EDGE (UINT64_C (1) << (STRIP_WIDTH - 1))

/* An entry of the list is twice the index of a word, plus its heading.  */
enum heading
{
  DOWN,
  UP
};

struct fill
{
  struct cascade planes;
  uint32_t *list_end;
};

/* SEEDS, grown to the left and right through the set bits of ROOM.  */
static ALWAYS_INLINE uint64_t
whole_runs (uint64_t seeds, uint64_t room)
{
  if (!((seeds << 1 | seeds >> 1) & room & ~seeds))
    return seeds;

  /* The carries of an addition run to the right, toward the high bits.  */
  room |= seeds;
  uint64_t runs = seeds | (((room + seeds) ^ room) & room);

  /* To the left there is no such help: take 1, 2, 4... cells a step.  */
  runs |= runs >> 1 & room;
  room &= room >> 1;
  runs |= runs >> 2 & room;
  room &= room >> 2;
  runs |= runs >> 4 & room;
  room &= room >> 4;
  runs |= runs >> 8 & room;
  room &= room >> 8;
  runs |= runs >> 16 & room;
  room &= room >> 16;
  return runs | (runs >> 32 & room);
}

/* Open CELLS of word AT, and leave the zeros among them for a later walk.  */
static ALWAYS_INLINE void
brush (struct fill *fill, size_t at, uint64_t cells, enum heading heading)
{
  const struct cascade *planes = &fill->planes;
  planes->opened[at] |= cells;
  uint64_t found = planes->zeros[at] & cells;
  if (found)
    {
      *fill->list_end = (uint32_t)(2 * at + heading);
      fill->list_end += planes->waiting[at] == 0;
      planes->waiting[at] |= found;
      planes->zeros[at] ^= found;
    }
}

/* Brush the three cells at EDGE of word AT and of those above and below.  */
static ALWAYS_INLINE void
brush_edge (struct fill *fill, size_t at, uint64_t edge, enum heading heading)
{
  brush (fill, at - 1, edge, heading);
  brush (fill, at, edge, heading);
  brush (fill, at + 1, edge, heading);
}

static ALWAYS_INLINE void
walk (struct fill *fill, size_t at, uint64_t seeds, enum heading heading)
{
  uint64_t *const zeros = fill->planes.zeros;
  uint64_t *const opened = fill->planes.opened;
  const size_t step = heading == DOWN ? 1 : (size_t)-1;

  do
    {
      uint64_t runs = whole_runs (seeds, zeros[at]);
      uint64_t reach = runs << 1 | runs | runs >> 1;
      zeros[at] &= ~runs;
      opened[at] |= reach;
      brush (fill, at - step, reach, heading == DOWN ? UP : DOWN);

      if (runs & LEFT_EDGE)
        brush_edge (fill, at - fill->planes.height, RIGHT_EDGE, heading);
      if (runs & RIGHT_EDGE)
        brush_edge (fill, at + fill->planes.height, LEFT_EDGE, heading);

      at += step;
      opened[at] |= reach;

      /* In a straight corridor each row repeats the last, so nothing new lies
         beside it or behind it.  */
      if (!(runs & (LEFT_EDGE | RIGHT_EDGE)))
        while ((zeros[at] & reach) == runs)
          {
            zeros[at] ^= runs;
            at += step;
            opened[at] |= reach;
          }
      seeds = zeros[at] & reach;
    }
  while (seeds);
}

void
cascade_run (const struct cascade *cascade, size_t at, uint64_t seeds)
{
  struct fill fill = { *cascade, cascade->list };
  brush (&fill, at, seeds, DOWN);

  while (fill.list_end > cascade->list)
    {
      uint32_t entry = *--fill.list_end;
      at = entry / 2;
      seeds = fill.planes.waiting[at];
      fill.planes.waiting[at] = 0;
      walk (&fill, at, seeds, (enum heading) (entry % 2));
    }
}
