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

/* From 0 to BOUND - 1.  */
static size_t
choose (struct choices *choices, size_t bound)
{
  return choices->next < choices->end ? *choices->next++ % bound : 0;
}

static void
add_board (struct sheet *sheet, struct choices *choices)
{
  static const char *const labels[] = { "Case 1:", "Game 2", "Field #3" };
  static const size_t widths[] = { 2, 3, 9, 64, MOST_COLUMNS };
  if (choose (choices, 2))
    {
      sheet->rows += choose (choices, 2);
      snprintf (sheet->fields[sheet->rows++][0], LONGEST_FIELD, "%s",
                labels[choose (choices, COUNT_OF (labels))]);
      sheet->rows += choose (choices, 2);
    }

  struct area *area = &sheet->areas[sheet->boards++];
  area->rows = 1 + choose (choices, MOST_ROWS);
  area->columns = widths[choose (choices, COUNT_OF (widths))];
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

/* Write SHEET to FILE, from its first field to the last row and column in use,
   and perhaps a few more.  */
static void
save (const struct sheet *sheet, FILE *file, struct choices choices)
{
  size_t rows = 0;
  size_t columns = 0;
  for (size_t row = 0; row < sheet->rows; row++)
    for (size_t column = 0; column < MOST_COLUMNS; column++)
      if (sheet->fields[row][column][0])
        {
          rows = row + 1;
          columns = column < columns ? columns : column + 1;
        }
  rows += choose (&choices, MOST_PADDING + 1);
  columns += choose (&choices, MOST_PADDING + 1);

  const char separator = ",;\t"[choose (&choices, 3)];
  const char *quote = choose (&choices, 2) ? "\"" : "";
  const char *line_end = choose (&choices, 2) ? "\r\n" : "\n";
  for (size_t row = 0; row < rows; row++)
    for (size_t column = 0; column < columns; column++)
      {
        fprintf (file, "%s%s%s", quote, sheet->fields[row][column], quote);
        if (column + 1 < columns)
          putc (separator, file);
        else
          fputs (line_end, file);
      }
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

/* Whether SHEET, when saved, gives that many of its BOARDS, and then ENDING.  */
static bool
reads_as (const struct sheet *sheet, struct choices choices, size_t boards,
          enum read_result ending)
{
  static struct testcase testcase;
  char *text;
  size_t size;
  FILE *file = open_memstream (&text, &size);
  if (!file)
    abort ();
  save (sheet, file, choices);
  fclose (file);

  struct reader *reader = reader_open_memory (
      text, size, SIZE_MAX, &(struct reader_options){ .format = INPUT_GRID });
  struct fault fault;
  bool holds = reader != NULL;
  for (size_t i = 0; holds && i < boards; i++)
    holds = reader_next (reader, &testcase, &fault) == READ_CASE
            && is_area (&testcase.board, sheet, &sheet->areas[i]);
  holds = holds && reader_next (reader, &testcase, &fault) == ending;
  if (reader)
    reader_close (reader);
  if (!holds)
    printf ("misread:\n%s\n", text);
  free (text);
  return holds;
}

bool
sheets_hold (const uint8_t *choices, size_t size)
{
  static struct sheet sheet;
  struct choices left = { choices, choices + size };
  memset (&sheet, 0, sizeof sheet);
  for (size_t boards = 1 + choose (&left, MOST_BOARDS); boards > 0; boards--)
    add_board (&sheet, &left);
  if (!reads_as (&sheet, left, sheet.boards, READ_END))
    return false;

  for (size_t i = 0; i < sheet.boards; i++)
    memset (sheet.fields[sheet.areas[i].top - 1], 0, sizeof sheet.fields[0]);
  return reads_as (&sheet, left, 0, READ_FAULT);
}
