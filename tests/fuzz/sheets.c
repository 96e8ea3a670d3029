#include <config.h>

#include "sheets.h"

#include <stdio.h>
#include <stdlib.h>

#include "input/reader.h"

enum
{
  MOST_BOARDS = 3,
  MOST_ROWS = 9,
  MOST_COLUMNS = 70,
  MOST_PADDING = 2,
  /* A small board has at most that many rows, and one of that many widths.  */
  FEW = 3,
  /* For each board: its rows, its size, a label and two empty rows.  */
  SHEET_ROWS = MOST_BOARDS * (MOST_ROWS + 4) + MOST_PADDING,
  SHEET_COLUMNS = MOST_COLUMNS + MOST_PADDING,
  LONGEST_FIELD = 15
};

struct choices
{
  const uint8_t *next, *end;
};

struct sheet
{
  size_t rows, boards;
  char fields[SHEET_ROWS][SHEET_COLUMNS][LONGEST_FIELD + 1];
  /* Each board has its size in the row above it.  */
  struct area
  {
    size_t top, rows, columns;
  } areas[MOST_BOARDS];
};

/* A sheet as it is saved.  Its BYTES are allocated.  */
struct saved
{
  char *bytes;
  size_t size;
  char separator;
};

/* From 0 to BOUND - 1.  */
static size_t
choose (struct choices *choices, size_t bound)
{
  return choices->next < choices->end ? *choices->next++ % bound : 0;
}

static void
add_board (struct sheet *sheet, struct choices *choices, bool is_small)
{
  static const char *const labels[] = { "Case 1:", "Game 2", "Field #3" };
  static const size_t widths[] = { 2, 3, 4, 9, 64, MOST_COLUMNS };
  if (choose (choices, 2))
    {
      sheet->rows += choose (choices, 2);
      snprintf (sheet->fields[sheet->rows++][0], LONGEST_FIELD, "%s",
                labels[choose (choices, COUNT_OF (labels))]);
      sheet->rows += choose (choices, 2);
    }

  struct area *area = &sheet->areas[sheet->boards++];
  area->rows = 1 + choose (choices, is_small ? FEW : MOST_ROWS);
  area->columns = widths[choose (choices, is_small ? FEW : COUNT_OF (widths))];
  snprintf (sheet->fields[sheet->rows][0], LONGEST_FIELD, "%zu", area->rows);
  snprintf (sheet->fields[sheet->rows][1], LONGEST_FIELD, "%zu",
            area->columns);
  area->top = sheet->rows + 1;
  sheet->rows = area->top + area->rows;

  /* The first mine is in column 2, and none is in the top left corner.  So
     the file has an empty field, however much is cut off.  */
  sheet->fields[area->top][1][0] = 'x';
  for (size_t mines = choose (choices, 8); mines > 0; mines--)
    {
      const size_t row = choose (choices, area->rows);
      sheet->fields[area->top + row][choose (choices, area->columns)][0] = 'x';
    }
  sheet->fields[area->top][0][0] = '\0';
  /* Half of the boards start with an empty row instead.  */
  if (area->rows > 1 && choose (choices, 2))
    {
      memcpy (sheet->fields[area->top + 1], sheet->fields[area->top],
              sizeof sheet->fields[0]);
      memset (sheet->fields[area->top], 0, sizeof sheet->fields[0]);
    }
}

/* The fields of ROW up to the last in use, but at least LEAST.  */
static size_t
fields_in_use (const struct sheet *sheet, size_t row, size_t least)
{
  size_t count = SHEET_COLUMNS;
  while (count > least && !sheet->fields[row][count - 1][0])
    count--;
  return count;
}

/* Save SHEET, from its first field to the last row and column in use, and
   perhaps a few more.  Or cut each row by itself, as someone who types it
   does; an empty one then keeps a separator.  */
static struct saved
save (const struct sheet *sheet, struct choices choices)
{
  size_t rows = 0;
  size_t columns = 0;
  for (size_t row = 0; row < sheet->rows; row++)
    {
      if (fields_in_use (sheet, row, 0) > 0)
        rows = row + 1;
      columns = fields_in_use (sheet, row, columns);
    }
  rows += choose (&choices, MOST_PADDING + 1);
  columns += choose (&choices, MOST_PADDING + 1);

  struct saved saved = { .separator = ",;\t"[choose (&choices, 3)] };
  const char *quote = choose (&choices, 2) ? "\"" : "";
  const char *line_end = choose (&choices, 2) ? "\r\n" : "\n";
  const bool is_typed = choose (&choices, 3) == 0;
  FILE *file = open_memstream (&saved.bytes, &saved.size);
  if (!file)
    abort ();
  for (size_t row = 0; row < rows; row++)
    {
      if (is_typed)
        columns = fields_in_use (sheet, row, sheet->fields[row][0][0] ? 1 : 2);
      for (size_t column = 0; column < columns; column++)
        {
          if (column > 0)
            putc (saved.separator, file);
          fprintf (file, "%s%s%s", quote, sheet->fields[row][column], quote);
        }
      fputs (line_end, file);
    }
  fclose (file);
  return saved;
}

static bool
is_area (const struct board *board, const struct sheet *sheet,
         const struct area *area)
{
  bool same = board->shape.rows == area->rows
              && board->shape.columns == area->columns;
  for (struct cell cell = { 0, 0 }; same && cell.row < area->rows; cell.row++)
    for (cell.column = 0; cell.column < area->columns; cell.column++)
      same &= board_has_mine (board, cell)
              == (sheet->fields[area->top + cell.row][cell.column][0] == 'x');
  return same;
}

/* How a file of a sheet is read.  */
enum outcome
{
  READS_RIGHT = 1,
  REFUSED_AT_ONCE = 2,
  /* After some right boards.  */
  REFUSED_LATER = 4,
  MISREAD = 8
};

static enum outcome
read_sheet (const struct sheet *sheet, const char *bytes, size_t size)
{
  static struct testcase testcase;
  struct reader *reader = reader_open_memory (
      bytes, size, SIZE_MAX, &(struct reader_options){ .format = INPUT_GRID });
  if (!reader)
    abort ();
  struct fault fault;
  enum read_result result;
  size_t right = 0;
  while ((result = reader_next (reader, &testcase, &fault)) == READ_CASE
         && right < sheet->boards
         && is_area (&testcase.board, sheet, &sheet->areas[right]))
    right++;
  reader_close (reader);
  if (result == READ_FAULT)
    return right == 0 ? REFUSED_AT_ONCE : REFUSED_LATER;
  return result == READ_END && right == sheet->boards ? READS_RIGHT : MISREAD;
}

/* Whether the SIZE BYTES of SHEET have one of the outcomes that are ALLOWED.  If
   not, print them.  */
static bool
reads_as (const struct sheet *sheet, const char *bytes, size_t size,
          unsigned allowed)
{
  const bool holds = read_sheet (sheet, bytes, size) & allowed;
  if (!holds)
    printf ("misread:\n%.*s\n", (int)size, bytes);
  return holds;
}

/* Whether SHEET is read right or is refused, with each stray character before
   byte AT of SAVED.  A cell or the sheet's own separator would leave no sign,
   and nor would a line end that splits a row.  */
static bool
holds_with_strays (const struct sheet *sheet, struct saved saved, size_t at)
{
  char *bytes = malloc (saved.size + 1);
  if (!bytes)
    abort ();
  memcpy (bytes, saved.bytes, at);
  memcpy (bytes + at + 1, saved.bytes + at, saved.size - at);
  const bool starts_line = at == 0 || saved.bytes[at - 1] == '\n';
  bool holds = true;
  for (const char *stray = "'\" \t,;:[]`z\n"; *stray; stray++)
    if (*stray != saved.separator && (*stray != '\n' || starts_line))
      {
        bytes[at] = *stray;
        holds &= reads_as (sheet, bytes, saved.size + 1, ~(unsigned)MISREAD);
      }
  free (bytes);
  return holds;
}

static void
make_sheet (struct sheet *sheet, struct choices *choices, bool is_small)
{
  memset (sheet, 0, sizeof *sheet);
  for (size_t boards = 1 + choose (choices, MOST_BOARDS); boards > 0; boards--)
    add_board (sheet, choices, is_small);
}

bool
sheets_hold (const uint8_t *choices, size_t size)
{
  static struct sheet sheet;
  struct choices left = { choices, choices + size };
  const size_t share = choose (&left, UINT8_MAX + 1);
  make_sheet (&sheet, &left, false);
  struct saved saved = save (&sheet, left);
  bool holds
      = reads_as (&sheet, saved.bytes, saved.size, READS_RIGHT)
        && holds_with_strays (&sheet, saved, saved.size * share / UINT8_MAX);
  free (saved.bytes);

  for (size_t i = 0; i < sheet.boards; i++)
    memset (sheet.fields[sheet.areas[i].top - 1], 0, sizeof sheet.fields[0]);
  saved = save (&sheet, left);
  holds &= reads_as (&sheet, saved.bytes, saved.size, REFUSED_AT_ONCE);
  free (saved.bytes);
  return holds;
}

bool
sheets_hold_with_strays (const uint8_t *choices, size_t size)
{
  static struct sheet sheet;
  struct choices left = { choices, choices + size };
  make_sheet (&sheet, &left, true);
  const struct saved saved = save (&sheet, left);
  bool holds = true;
  for (size_t at = 0; at <= saved.size; at++)
    holds &= holds_with_strays (&sheet, saved, at);
  free (saved.bytes);
  return holds;
}
