#include <config.h>

#include "input/drawn/drawing.h"

#include <errno.h>
#include <stdlib.h>

#include "support/bits.h"
#include "support/i18n.h"
#include "support/quote.h"

/* Where the rows of one line are written.  */
struct row_places
{
  size_t rows;
  struct place place, row_step, step;
};

void
drawing_start (struct drawing *drawing, const struct line_run *line,
               size_t columns)
{
  drawing->place = line->place;
  drawing->step = line->form.step;
  drawing->margin = line->form.margin;
  drawing->last_line = drawing->shared_lines = 0;
  drawing->columns = columns;
  drawing->rows = drawing->symbols = drawing->forms = 0;
  drawing->cells.count = drawing->digits.count = drawing->row_places.count = 0;
}

void
drawing_free (struct drawing *drawing)
{
  free (drawing->cells.items);
  free (drawing->digits.items);
  free (drawing->row_places.items);
}

COLD static bool
refuse_two_safe_signs (unsigned safe, struct place place, struct fault *fault)
{
  return fault_set (
      fault, place,
      _ ("the board has both '%s' and '%s', like a game in play; "
         "write all safe cells the same way"),
      quote (symbol_name (safe)).text,
      quote (symbol_name (safe & (safe - 1))).text);
}

bool
drawing_add (struct drawing *drawing, const struct line_run *line, bool digits,
             struct fault *fault)
{
  const struct row_form *form = &line->form;
  drawing->forms |= form->flags;
  if (form->margin.tabs != drawing->margin.tabs)
    drawing->forms |= FORM_EMPTY_FIELDS;
  if (form->flags & FORM_BRACKETED)
    {
      drawing->rows_on_line = line->place.line == drawing->last_line
                                  ? drawing->rows_on_line + 1
                                  : 1;
      drawing->shared_lines += drawing->rows_on_line == 2;
      drawing->last_line = line->place.line;
    }
  else if (line->place.column != drawing->place.column)
    drawing->forms |= FORM_RAGGED;
  drawing->margin = form->margin;
  drawing->rows += line->rows;
  drawing->symbols |= line->symbols;
  unsigned safe = drawing->symbols & SYMBOL_SAFE;
  if (safe & (safe - 1))
    return refuse_two_safe_signs (safe, line->place, fault);

  size_t words = line->rows * strips_for (line->width);
  struct row_places places
      = { line->rows, line->place, line->row_step, form->step };
  bool kept = VECTOR_APPEND (&drawing->cells, line->cells, words)
              && (!digits
                  || (VECTOR_APPEND (&drawing->digits, line->digits, words)
                      && VECTOR_APPEND (&drawing->row_places, &places, 1)));
  return kept || fault_set_trouble (fault, drawing->place, ENOMEM);
}

bool
drawing_add_fields (struct drawing *drawing, const struct line_run *line,
                    struct fault *fault)
{
  static const struct cell_word safe[LINE_WORDS];
  const size_t given = line ? strips_for (line->width) : 0;
  const size_t missing = strips_for (drawing->columns) - given;
  drawing->rows++;
  drawing->symbols |= line ? line->symbols : 0;
  const bool kept
      = VECTOR_APPEND (&drawing->cells, line ? line->cells : safe, given)
        && VECTOR_APPEND (&drawing->cells, safe, missing);
  return kept || fault_set_trouble (fault, drawing->place, ENOMEM);
}

/* Add the TOUCHES of word number AT.  False if out of memory.  */
static bool
add_touches (struct testcase *testcase, size_t at, uint64_t touches)
{
  const uint32_t strips = (uint32_t)testcase->board.shape.strips;
  for (; touches; touches &= touches - 1)
    {
      struct cell cell = { (uint16_t)((uint32_t)at / strips),
                           (uint16_t)((uint32_t)at % strips * STRIP_WIDTH
                                      + bits_lowest (touches)) };
      if (!VECTOR_APPEND (&testcase->touches, &cell, 1))
        return false;
    }
  return true;
}

/* Give the empty TESTCASE the mines and the touches.  Those go row by row, but
   the ones on mines last, since a mine ends the game.  False if out of
   memory.  */
static bool
fill_case (const struct drawing *drawing, bool is_matrix,
           struct testcase *testcase)
{
  const struct shape shape = testcase->board.shape;
  const struct cell_word *words = drawing->cells.items;
  const struct counts *digits = drawing->digits.items;
  const size_t count = shape.rows * shape.strips;
  size_t touched_words = 0;
  size_t last = 0;
  for (size_t strip = 0; strip < shape.strips; strip++)
    {
      uint64_t *mines = testcase->board.mines + shape_word (&shape, strip, 0);
      for (size_t at = strip, row = 0; at < count; at += shape.strips, row++)
        {
          uint64_t touches = words[at].touches;
          mines[row] = words[at].mines;
          touched_words += touches != 0;
          last = touches ? at : last;
        }
      for (size_t row = 0; is_matrix && row < shape.rows; row++)
        mines[row] = digits[row * shape.strips + strip].ones;
    }
  /* Most boards have one touch, and a search for it would be mispredicted.  */
  if (touched_words == 1 && !(words[last].touches & (words[last].touches - 1)))
    return add_touches (testcase, last, words[last].touches);

  uint64_t fatal = 0;
  for (size_t at = 0; at < count; at++)
    if (words[at].touches)
      {
        fatal |= words[at].touches & words[at].mines;
        if (!add_touches (testcase, at, words[at].touches & ~words[at].mines))
          return false;
      }
  for (size_t at = 0; fatal && at < count; at++)
    if (!add_touches (testcase, at, words[at].touches & words[at].mines))
      return false;
  return true;
}

/* Where CELL of a board with digits is written.  */
COLD static struct place
place_of (const struct drawing *drawing, struct cell cell)
{
  const struct row_places *line = drawing->row_places.items;
  size_t row = cell.row;
  for (; row >= line->rows; line++)
    row -= line->rows;
  return line_cell_place (line_cell_place (line->place, line->row_step, row),
                          line->step, cell.column);
}

/* Fail at the first digit other than 0 and 1, which DRAWING has.  */
COLD static bool
refuse_count (const struct drawing *drawing, struct fault *fault)
{
  const struct counts *digits = drawing->digits.items;
  size_t at = 0;
  while (!(digits[at].twos | digits[at].fours | digits[at].eights))
    at++;
  const size_t strips = strips_for (drawing->columns);
  const size_t column
      = at % strips * STRIP_WIDTH
        + bits_lowest (digits[at].twos | digits[at].fours | digits[at].eights);
  return fault_set (
      fault,
      place_of (drawing,
                (struct cell){ (uint16_t)(at / strips), (uint16_t)column }),
      _ ("this digit is neither 0 nor 1, but the board shows no mine for it "
         "to count"));
}

COLD static bool
refuse_digit (const struct drawing *drawing, const struct board *board,
              struct cell cell, struct counts shown, struct fault *fault)
{
  return fault_set (
      fault, place_of (drawing, cell),
      _ ("the cell at row %d, column %d shows %u, but its count of mines is "
         "%u"),
      cell.row + 1, cell.column + 1, counts_at (shown, cell_bit (cell)),
      neighbours_of_cell (board, cell));
}

/* Fail at the first safe cell of a solved board that does not show its count.
   A touched one shows none.  */
static bool
check_digits (const struct drawing *drawing, const struct board *board,
              struct fault *fault)
{
  const struct shape *shape = &board->shape;
  const struct cell_word *word = drawing->cells.items;
  const struct counts *shown = drawing->digits.items;
  for (size_t row = 0; row < shape->rows; row++)
    for (size_t strip = 0; strip < shape->strips; strip++, word++, shown++)
      {
        struct counts right = neighbours_of_word (
            board->mines + shape_word (shape, strip, row), shape->height);
        uint64_t wrong
            = ((right.ones ^ shown->ones) | (right.twos ^ shown->twos)
               | (right.fours ^ shown->fours) | (right.eights ^ shown->eights))
              & ~(word->mines | word->touches) & shape_inside (shape, strip);
        if (wrong)
          return refuse_digit (
              drawing, board,
              (struct cell){
                  (uint16_t)row,
                  (uint16_t)(strip * STRIP_WIDTH + bits_lowest (wrong)) },
              *shown, fault);
      }
  return true;
}

bool
drawing_finish (const struct drawing *drawing, struct testcase *testcase,
                struct fault *fault)
{
  const unsigned symbols = drawing->symbols;
  const bool is_matrix = (symbols & SYMBOL_DIGIT) && !(symbols & SYMBOL_MINE);
  const unsigned signs = symbols & SYMBOL_MINE_SIGNS;
  if (signs & (signs - 1))
    return fault_set (
        fault, drawing->place,
        _ ("this board has two signs for a mine, '%s' and '%s'; use only one, "
           "and write a safe cell as '.'"),
        symbol_name (signs), symbol_name (signs & (signs - 1)));
  if (is_matrix && !(symbols & SYMBOL_SAFE) && (symbols & SYMBOL_VALUE) > 1)
    return refuse_count (drawing, fault);
  if (is_matrix && symbols & SYMBOL_SAFE)
    return fault_set (
        fault, drawing->place,
        _ ("this board shows no mine and is no matrix of 0 and 1, "
           "so its mines are unknown; to write them, use --all"));

  if (!testcase_reset (testcase, drawing->rows, drawing->columns)
      || !fill_case (drawing, is_matrix, testcase))
    return fault_set_trouble (fault, drawing->place, ENOMEM);
  return is_matrix || !(symbols & SYMBOL_VALUE)
         || check_digits (drawing, &testcase->board, fault);
}
