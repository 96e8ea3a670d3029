#include <config.h>

#include "mine-judge/run/crop.h"

/* The fate of the rows, or of the columns.  */
struct axis
{
  bool stays[JUDGE_LARGEST_SIDE];
  uint8_t moves_to[JUDGE_LARGEST_SIDE];
  uint8_t length;
};

static struct axis
cut_axis (struct crop crop, size_t first, size_t side)
{
  struct axis axis = { .length = 0 };
  for (size_t i = 0; i < side; i++)
    {
      axis.stays[i] = (i >= first && i < first + crop.count) != crop.removes;
      axis.moves_to[i] = axis.length;
      axis.length += axis.stays[i];
    }
  return axis;
}

static uint8_t
nearest (const struct axis *axis, uint8_t index)
{
  uint8_t moved = axis->moves_to[index];
  return moved > 0 && moved == axis->length ? (uint8_t)(moved - 1) : moved;
}

void
crop_apply (struct crop crop, struct testcase *testcase)
{
  struct axis rows = cut_axis (crop, crop.row, testcase->side);
  struct axis columns = cut_axis (crop, crop.column, testcase->side);

  size_t kept = 0;
  for (size_t i = 0; i < testcase->mine_count; i++)
    {
      struct spot mine = testcase->mines[i];
      if (rows.stays[mine.row] && columns.stays[mine.column])
        testcase->mines[kept++]
            = (struct spot){ rows.moves_to[mine.row],
                             columns.moves_to[mine.column] };
    }
  testcase->mine_count = kept;
  testcase->touch
      = (struct spot){ nearest (&rows, testcase->touch.row),
                       nearest (&columns, testcase->touch.column) };

  /* The two differ if the crop was made for a larger board.  */
  size_t side = rows.length > columns.length ? rows.length : columns.length;
  testcase->side = side > 0 ? side : 1;
}
