#include <config.h>

#include "input/grid-reader.h"

#include <errno.h>

#include "support/bits.h"
#include "support/i18n.h"

static void
forget_count (struct grid_reader *reader)
{
  reader->announced.count = 0;
  reader->boards = 0;
}

void
grid_reader_start (struct grid_reader *reader, struct reading *reading)
{
  reader->reading = reading;
  reader->looked_ahead = false;
  forget_count (reader);
}

/* Keep the line as row number ROW.  False if out of memory.  */
static bool
keep_row (struct grid_reader *reader, size_t row)
{
  const struct grid_line *line = &reader->line;
  size_t words = strips_for (line->width);
  for (size_t word = 0; word < words; word++)
    for (uint64_t marks = line->marks[word]; marks; marks &= marks - 1)
      {
        struct cell cell
            = { (uint16_t)row,
                (uint16_t)(word * STRIP_WIDTH + bits_lowest (marks)) };
        bool fatal = (line->mines[word] & cell_bit (cell)) != 0;
        if (!growing_append (fatal ? &reader->fatal_touches : &reader->touches,
                             &cell, sizeof cell))
          return false;
      }
  return growing_append (&reader->rows, line->mines,
                         words * sizeof *line->mines);
}

/* Make the kept rows the case.  False if out of memory.  */
static bool
build_case (struct grid_reader *reader, size_t rows, size_t columns)
{
  struct board *board = &reader->reading->board;
  if (!board_reset (board, rows, columns)
      || !growing_append (&reader->touches, reader->fatal_touches.items,
                          reader->fatal_touches.size))
    return false;

  const uint64_t *word = reader->rows.items;
  for (size_t row = 0; row < rows; row++)
    for (size_t strip = 0; strip < board->shape.strips; strip++)
      board->mines[shape_word (&board->shape, strip, row)] = *word++;
  board->mine_count = plane_count (board->mines, &board->shape);
  reader->reading->touches
      = (struct touches){ reader->touches.items,
                          reader->touches.size / sizeof (struct cell) };
  return true;
}

static size_t
header_rows (const struct grid_numbers *header)
{
  return header->values[0];
}

static size_t
header_columns (const struct grid_numbers *header)
{
  return header->values[header->count - 1];
}

/* Whether NUMBERS stand where a count of boards may.  */
static bool
may_be_count (const struct grid_reader *reader,
              const struct grid_numbers *numbers)
{
  if (numbers->count != 1)
    return false;
  if (reader->announced.count == 0)
    return reader->boards == 0;
  return reader->reading->options.ignore_zeros
         && reader->boards == reader->announced.values[0];
}

/* Add the note to a fault about a board that disagrees with HEADER.  */
COLD static bool
blame_header (struct grid_reader *reader, const struct grid_numbers *header)
{
  struct fault *fault = &reader->reading->fault;
  fault_add_note (
      fault, header->place,
      _ ("this line gives the size of the board, rows first: %zux%zu"),
      header_rows (header), header_columns (header));
  if (may_be_count (reader, header))
    fault_add_note (
        fault, header->place,
        _ ("if it counts the boards instead, put a blank line after it"));
  return false;
}

/* Check the line as row number ROW of a board that is COLUMNS wide.  */
static bool
check_row (struct grid_reader *reader, const struct grid_numbers *header,
           size_t row, size_t columns)
{
  struct reading *reading = reader->reading;
  struct fault *fault = &reading->fault;
  size_t width = reader->line.width;
  struct place place = reader->line.place;

  if (width != columns)
    {
      place.column += width < columns ? width : columns;
      fault_set (fault, place,
                 ngettext ("this row has %zu cell instead of %zu",
                           "this row has %zu cells instead of %zu", width),
                 width, columns);
      if (header->count > 0)
        return blame_header (reader, header);
      fault_add_note (fault, reading->place,
                      _ ("the first row of the board sets its width"));
      return false;
    }
  if (header->count > 0 && row == header_rows (header))
    {
      fault_set (fault, place, _ ("this row is one too many"));
      return blame_header (reader, header);
    }
  if (row == reading->largest_side)
    return fault_set (fault, place,
                      _ ("too many rows; a side of the board is at most %zu"),
                      reading->largest_side);
  return true;
}

static bool
check_header (struct reading *reading, const struct grid_numbers *header)
{
  for (size_t i = 0; i < header->count; i++)
    if (header->values[i] == 0 || header->values[i] > reading->largest_side)
      return reading_refuse_side (reading, header->place, header->values[i]);
  return true;
}

static bool
refuse_count (struct grid_reader *reader)
{
  const struct grid_numbers *announced = &reader->announced;
  fault_add_note (&reader->reading->fault, announced->place,
                  ngettext ("this line announces %ju board",
                            "this line announces %ju boards",
                            announced->values[0]),
                  (uintmax_t)announced->values[0]);
  return false;
}

/* Read the board whose first row is the line.  HEADER may be empty.  */
static bool
read_board (struct grid_reader *reader, const struct grid_numbers *header)
{
  struct reading *reading = reader->reading;
  struct grid_line *line = &reader->line;
  reading->place = line->place;
  if (reader->announced.count > 0
      && reader->boards == reader->announced.values[0])
    {
      fault_set (&reading->fault, line->place,
                 _ ("this board is one too many"));
      return refuse_count (reader);
    }
  if (!check_header (reading, header))
    return false;

  size_t columns = header->count > 0 ? header_columns (header) : line->width;
  size_t rows = 0;
  reader->rows.size = reader->touches.size = reader->fatal_touches.size = 0;
  for (; line->kind == GRID_ROW; rows++)
    {
      if (!check_row (reader, header, rows, columns))
        return false;
      if (!keep_row (reader, rows))
        return fault_set_trouble (&reading->fault, reading->place, ENOMEM);
      grid_line_read (line, reading);
    }
  if (line->kind == GRID_FAULT)
    return false;
  if (header->count > 0 && rows < header_rows (header))
    {
      fault_set (&reading->fault, line->place,
                 ngettext ("the board ends after only %zu row",
                           "the board ends after only %zu rows", rows),
                 rows);
      return blame_header (reader, header);
    }

  reader->looked_ahead = true;
  reader->boards++;
  return build_case (reader, rows, columns)
         || fault_set_trouble (&reading->fault, reading->place, ENOMEM);
}

/* NUMBERS, which may be empty, have no board directly below them.  Take them
   as the count of boards if they can be.  */
static void
try_as_count (struct grid_reader *reader, struct grid_numbers *numbers)
{
  if (!may_be_count (reader, numbers))
    return;
  reader->announced = *numbers;
  reader->boards = 0;
  numbers->count = 0;
}

/* The boards of a file have ended, at the line.  */
static bool
check_count (struct grid_reader *reader)
{
  if (reader->announced.count == 0
      || reader->boards == reader->announced.values[0])
    return true;
  fault_set (&reader->reading->fault, reader->line.place,
             ngettext ("the input ends after only %ju board",
                       "the input ends after only %ju boards",
                       (unsigned long)reader->boards),
             reader->boards);
  return refuse_count (reader);
}

static void
warn_of_rest (struct reading *reading)
{
  struct text *text = &reading->text;
  source_lose_patience (text->source);
  while (text_peek (text) == ' ' || text->character == '\n')
    text_advance (text);
  if (text->character != TEXT_END)
    reading_warn_after_end (reading, text->place);
}

/* Whether the line is "0 0", or a lone "0" that stands for it.  */
static bool
ends_boards (const struct grid_line *line)
{
  return line->kind == GRID_NUMBERS && header_rows (&line->numbers) == 0
         && header_columns (&line->numbers) == 0;
}

/* Read up to the first row of a board, and set *HEADER to its header.  */
static enum read_result
find_board (struct grid_reader *reader, struct grid_numbers *header)
{
  struct reading *reading = reader->reading;
  struct grid_line *line = &reader->line;
  for (;;)
    {
      if (!reader->looked_ahead)
        grid_line_read (line, reading);
      reader->looked_ahead = false;

      if (line->kind == GRID_ROW)
        return READ_CASE;
      if (line->kind == GRID_FAULT || line->kind == GRID_BAD_NUMBERS)
        return READ_FAULT;
      try_as_count (reader, header);
      if (line->kind == GRID_SEPARATOR)
        continue;

      if (header->count > 0)
        {
          if (check_header (reading, header))
            fault_set (&reading->fault, header->place,
                       _ ("no board follows these numbers"));
          return READ_FAULT;
        }
      if (line->kind == GRID_NUMBERS && !ends_boards (line))
        {
          *header = line->numbers;
          continue;
        }

      if (!check_count (reader))
        return READ_FAULT;
      if (line->kind == GRID_END)
        return READ_END;
      if (line->numbers.count == 1 && reader->boards > 0)
        reading_warn_lone_zero (reading, line->place);
      if (!reading->options.ignore_zeros)
        {
          warn_of_rest (reading);
          return READ_END;
        }
      forget_count (reader);
      reading->text.between_files = true;
    }
}

enum read_result
grid_reader_next (struct grid_reader *reader)
{
  struct grid_numbers header = { .count = 0 };
  enum read_result result = find_board (reader, &header);
  reader->reading->text.between_files = false;
  return result != READ_CASE || read_board (reader, &header) ? result
                                                             : READ_FAULT;
}
