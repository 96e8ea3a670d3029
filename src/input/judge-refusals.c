#include <config.h>

#include "input/judge-refusals.h"

#include "support/i18n.h"

bool
judge_refuse_blank_line (struct reading *reading, const struct pair *pair,
                         uintmax_t allowed)
{
  struct place place = { pair->first.place.line - pair->blanks + allowed, 1 };
  return fault_set (
      &reading->fault, place,
      _ ("a blank line is allowed only after a case, and only one"));
}

static bool
refuse_early_end (const struct blame *blame, const struct lines *lines,
                  enum pair_result result, const struct pair *pair,
                  uint32_t index)
{
  struct fault *fault = &lines->reading->fault;
  struct place place = pair->first.place;
  if (result == PAIR_WHOLE)
    fault_set (fault, place,
               _ ("'0 0' ends the input, but the case is not complete"));
  else
    fault_set (fault, place, _ ("the input ends in the middle of a case"));
  blame_early_end (blame, lines, index);
  if (result == PAIR_WHOLE && pair->blanks == 0)
    fault_add_note (
        fault, place,
        _ ("if this is a cell: rows and columns count from 1, not from 0"));
  return false;
}

static bool
refuse_off_board (const struct blame *blame, const struct lines *lines,
                  const struct pair *pair, bool is_touch)
{
  struct fault *fault = &lines->reading->fault;
  size_t side = lines->reading->board.shape.rows;
  uintmax_t row = pair->first.value;
  uintmax_t column = pair->second.value;
  const struct number *culprit
      = row - 1 >= side ? &pair->first : &pair->second;

  fault_set (
      fault, culprit->place,
      is_touch
          ? _ ("the touch at row %ju, column %ju is off the %zux%zu board")
          : _ ("the mine at row %ju, column %ju is off the %zux%zu board"),
      row, column, side, side);
  bool may_count_from_zero = row < side && column < side && pair->blanks == 0;
  if (may_count_from_zero)
    fault_add_note (fault, culprit->place,
                    _ ("rows and columns count from 1, not from 0"));
  if (!may_count_from_zero || lines->odd.place.line != 0)
    blame_cell (blame, lines, pair);
  return false;
}

bool
judge_refuse_cell (const struct blame *blame, const struct lines *lines,
                   enum pair_result result, const struct pair *pair,
                   uint32_t index)
{
  if (result == PAIR_FAULT)
    return false;
  if (result != PAIR_WHOLE
      || (pair->first.value == 0 && pair->second.value == 0))
    return refuse_early_end (blame, lines, result, pair, index);
  if (!lines->reading->options.strict || pair->blanks == 0)
    return refuse_off_board (blame, lines, pair,
                             index == blame->current.mines);
  judge_refuse_blank_line (lines->reading, pair, 0);
  blame_cell (blame, lines, pair);
  return false;
}

bool
judge_refuse_header (const struct blame *blame, const struct lines *lines,
                     enum pair_result result, const struct pair *header)
{
  struct reading *reading = lines->reading;
  uintmax_t side = header->first.value;
  if (side == 0 || side > reading->largest_side)
    reading_refuse_side (reading, header->first.place, side);
  else if (result == PAIR_HALF)
    fault_set (&reading->fault, header->first.place,
               _ ("the input ends in the middle of a case"));
  else
    fault_set (&reading->fault, header->second.place,
               _ ("a case starts here with N = %ju and M = %ju, but that many "
                  "mines do not fit on the board"),
               side, (uintmax_t)header->second.value);
  blame_header (blame, lines);
  return false;
}
