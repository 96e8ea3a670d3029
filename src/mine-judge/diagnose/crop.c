#include <config.h>

#include "mine-judge/diagnose/crop.h"

/* The fate of the rows, or of the columns.  */
struct axis
{
  bool stays[STATEMENT_LARGEST_SIDE];
  uint16_t moves_to[STATEMENT_LARGEST_SIDE];
  uint16_t length;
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

static uint16_t
nearest (const struct axis *axis, uint16_t index)
{
  uint16_t moved = axis->moves_to[index];
  return moved > 0 && moved == axis->length ? (uint16_t)(moved - 1) : moved;
}

void
crop_apply (struct crop crop, const struct testcase *from, struct testcase *to)
{
  struct axis rows = cut_axis (crop, crop.row, from->board.shape.rows);
  struct axis columns = cut_axis (crop, crop.column, from->board.shape.rows);

  /* The two differ if the crop was made for a larger board.  */
  size_t side = rows.length > columns.length ? rows.length : columns.length;
  side += side == 0;
  struct cell touch = testcase_touch (from, 0);
  case_start (to, side, side,
              (struct cell){ nearest (&rows, touch.row),
                             nearest (&columns, touch.column) });

  const struct cell *mines = from->mine_order.items;
  for (size_t i = 0; i < from->mine_order.count; i++)
    if (rows.stays[mines[i].row] && columns.stays[mines[i].column])
      case_add_mine (to, (struct cell){ rows.moves_to[mines[i].row],
                                        columns.moves_to[mines[i].column] });
}
