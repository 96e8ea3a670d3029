#include <config.h>

#include "input/judge-reader.h"

#include <errno.h>

#include "input/judge-refusals.h"
#include "input/mines.h"
#include "input/strict.h"
#include "support/cpu.h"
#include "support/i18n.h"

void
judge_reader_start (struct judge_reader *reader, struct reading *reading)
{
  reader->reading = reading;
  reading->touches = (struct touches){ &reader->touch, 1 };
  reader->next_header = EXPECT_FILE;
  reader->blame = (struct blame){ 0 };
  scanner_start (&reader->scanner, reading);
}

/* Read pair number INDEX of the case into *PAIR, and as a cell into *CELL.  */
static ALWAYS_INLINE bool
read_cell (struct judge_reader *reader, uint32_t index, struct pair *pair,
           struct cell *cell)
{
  enum pair_result result = scanner_pair (&reader->scanner, EXPECT_CELL, pair);
  blame_add_pair (&reader->blame, index, pair->blanks);
  uint32_t side = reader->blame.current.side;
  uint32_t row = pair->first.value - 1;
  uint32_t column = pair->second.value - 1;
  *cell = (struct cell){ (uint16_t)row, (uint16_t)column };
  if (result == PAIR_WHOLE && row < side && column < side
      && (pair->blanks == 0 || !reader->reading->options.strict))
    return true;
  return judge_refuse_cell (&reader->blame, &reader->scanner.lines, result,
                            pair, index);
}

/* Place at most MOST mines from the fast scan, and return how many.  */
static ALWAYS_INLINE uint32_t
place_plain_mines (struct judge_reader *reader, uint32_t most)
{
  struct board *board = &reader->reading->board;
  size_t placed = CPU_CALL (mines_place, board,
                            scanner_plain_pairs (&reader->scanner), most);
  board->mine_count += placed;
  scanner_skip_pairs (&reader->scanner, placed);
  reader->blame.current.tight |= placed > 0;
  return (uint32_t)placed;
}

static bool
read_mine (struct judge_reader *reader, uint32_t index)
{
  struct reading *reading = reader->reading;
  struct pair pair;
  struct cell cell;
  if (!read_cell (reader, index, &pair, &cell))
    return false;
  if (board_add_mine (&reading->board, cell))
    return true;

  if (reading->options.strict)
    return fault_set (&reading->fault, pair.first.place,
                      _ ("the mine at row %d, column %d is listed again"),
                      cell.row + 1, cell.column + 1);
  reading_warn (
      reading, WARNING_REPEATED_MINE, pair.first.place,
      _ ("the mine at row %d, column %d is listed again; it counts once"),
      cell.row + 1, cell.column + 1);
  return true;
}

/* Read the rest of the case, of which DONE mines are placed.  */
NO_INLINE static bool
finish_case (struct judge_reader *reader, uint32_t done)
{
  struct reading *reading = reader->reading;
  const struct outline *outline = &reader->blame.current;
  while (done < outline->mines)
    {
      if (!read_mine (reader, done))
        return false;
      done++;
      done += place_plain_mines (reader, outline->mines - done);
    }
  bool torn = outline_is_torn (outline);

  struct pair pair;
  if (!read_cell (reader, outline->mines, &pair, &reader->touch))
    return false;

  struct place misstep = blame_misstep (&reader->blame);
  if (torn)
    reading_warn (reading, WARNING_BLANK_LINE, outline->place,
                  _ ("a blank line interrupts the mines of this case; if a "
                     "new case starts there, M should be %ju, not %ju"),
                  (uintmax_t)outline->gap - 2, (uintmax_t)outline->mines);
  else if (misstep.line != 0)
    reading_warn (reading, WARNING_BLANK_LINE, misstep,
                  _ ("this case does not end where the blank lines suggest; "
                     "check its M"));
  if (pair.second.ends_input && pair.second.value * 10 <= outline->side)
    reading_warn (reading, WARNING_CUT_SHORT, pair.second.place,
                  _ ("no newline follows the last number, so it may have been "
                     "cut short"));
  return true;
}

static ALWAYS_INLINE bool
start_board (struct reading *reading, struct place place, size_t side)
{
  reading->place = place;
  if (board_reset (&reading->board, side, side))
    return true;
  fault_set_trouble (&reading->fault, place, ENOMEM);
  return false;
}

static bool
read_case (struct judge_reader *reader, enum pair_result result,
           const struct pair *header)
{
  struct reading *reading = reader->reading;
  size_t side = header->first.value;
  blame_start_case (&reader->blame, &reader->scanner.lines, header);
  if (result != PAIR_WHOLE || side - 1 >= reading->largest_side
      || header->second.value > side * side)
    return judge_refuse_header (&reader->blame, &reader->scanner.lines, result,
                                header);

  return start_board (reading, header->first.place, side)
         && finish_case (reader, 0);
}

/* The input has ended without "0 0", at PLACE.  */
static enum read_result
finish_unmarked (struct reading *reading, struct place place)
{
  if (!reading->options.strict)
    return READ_END;
  fault_set (&reading->fault, place,
             _ ("the input must end with the line '0 0'"));
  return READ_FAULT;
}

/* "0 0" has been read.  */
static enum read_result
finish_marked (struct judge_reader *reader)
{
  struct reading *reading = reader->reading;
  if (reading->options.strict)
    return strict_expect_end (reading) ? READ_END : READ_FAULT;
  struct place rest = scanner_find_rest (&reader->scanner);
  if (rest.line != 0)
    reading_warn_after_end (reading, rest);
  return READ_END;
}

/* Another file may follow; what the last one looked like says nothing.  */
static void
forget_file (struct judge_reader *reader)
{
  reader->blame = (struct blame){ 0 };
  reader->scanner.lines.odd.place.line = 0;
  reader->reading->text.between_files = true;
}

/* Read a case or the end, in any form.  */
NO_INLINE static enum read_result
read_any (struct judge_reader *reader)
{
  struct reading *reading = reader->reading;
  const struct reader_options *options = &reading->options;
  for (;; forget_file (reader))
    {
      struct pair header;
      enum pair_result result
          = scanner_pair (&reader->scanner, reader->next_header, &header);
      if (result == PAIR_FAULT)
        return READ_FAULT;
      if (result == PAIR_NONE)
        return finish_unmarked (reading, header.first.place);

      uintmax_t blanks_allowed = reader->next_header == EXPECT_FILE ? 0 : 1;
      if (options->strict && header.blanks > blanks_allowed)
        {
          judge_refuse_blank_line (reading, &header, blanks_allowed);
          return READ_FAULT;
        }
      /* A file that lacks "0 0" may be joined to the next after any case.  */
      reader->next_header
          = options->ignore_zeros ? EXPECT_FILE : EXPECT_HEADER;

      if (header.first.value != 0 || header.second.value != 0)
        return read_case (reader, result, &header) ? READ_CASE : READ_FAULT;
      if (result == PAIR_HALF)
        reading_warn_lone_zero (reading, header.first.place);
      if (!options->ignore_zeros)
        return finish_marked (reader);
    }
}

/* Most cases are a blank line and then plain pairs, all valid.  Those need no
   thought of messages; at the first thing that does, the general code takes
   over.  */
enum read_result
judge_reader_next (struct judge_reader *reader)
{
  struct scanner *scanner = &reader->scanner;
  const uint16_t *header = scanner_plain_pairs_after_blank (scanner);
  if (!header || !reader->blame.current.tight)
    return read_any (reader);
  uint32_t side = header[0];
  uint32_t mines = header[1];
  if (side > reader->reading->largest_side || mines > side * side)
    return read_any (reader);

  scanner_skip_blank (scanner);
  struct place place = { reader->reading->text.place.line, 1 };
  blame_start_apart (&reader->blame, &scanner->lines, place, side, mines);
  scanner_skip_pairs (scanner, 1);
  if (!start_board (reader->reading, place, side))
    return READ_FAULT;

  uint32_t placed = place_plain_mines (reader, mines);
  const uint16_t *touch = scanner->plain;
  reader->touch
      = (struct cell){ (uint16_t)(touch[0] - 1), (uint16_t)(touch[1] - 1) };
  if (placed < mines || reader->touch.row >= side
      || reader->touch.column >= side)
    return finish_case (reader, placed) ? READ_CASE : READ_FAULT;
  scanner_skip_pairs (scanner, 1);
  blame_add_pair (&reader->blame, mines, 0);
  return READ_CASE;
}
