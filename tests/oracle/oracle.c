/* The rules, written to be obviously right: a byte a cell, and a queue.  It
   shares no code with src/, and trusts its input.

   Usage: oracle judge        judge input to judge output
          oracle grid | all   drawn boards, each before a blank line, to judge
                              output or to that of --all
          oracle json         the same boards to JSON  */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MOST_TOUCHES = 1000,
  LONGEST_ROW = 40000
};

/* A cell is numbered row * columns + column.  */
static int rows, columns;
static char *mine, *is_open;
static int *queue;
static int touches[MOST_TOUCHES], touch_count;

static void *
resized (void *block, size_t size)
{
  block = realloc (block, size);
  if (!block)
    abort ();
  return block;
}

static void
make_room (void)
{
  size_t cells = (size_t)rows * (size_t)columns;
  mine = resized (mine, cells);
  is_open = resized (is_open, cells);
  queue = resized (queue, cells * sizeof *queue);
}

static void
clear (char *marks)
{
  memset (marks, 0, (size_t)rows * (size_t)columns);
}

/* Fill AROUND with the neighbours of CELL, and return their number.  */
static int
neighbours (int cell, int around[8])
{
  int count = 0;
  int row = cell / columns;
  int column = cell % columns;
  for (int r = row - 1; r <= row + 1; r++)
    for (int c = column - 1; c <= column + 1; c++)
      if (r >= 0 && r < rows && c >= 0 && c < columns
          && (r != row || c != column))
        around[count++] = r * columns + c;
  return count;
}

static int
count_around (int cell, bool (*has) (int cell))
{
  int around[8];
  int count = 0;
  for (int i = neighbours (cell, around); i-- > 0;)
    count += has (around[i]);
  return count;
}

static bool
is_mine (int cell)
{
  return mine[cell];
}

static bool
is_zero (int cell)
{
  return !mine[cell] && count_around (cell, is_mine) == 0;
}

static bool
is_lonely_number (int cell)
{
  return !mine[cell] && !is_zero (cell) && count_around (cell, is_zero) == 0;
}

/* Open CELL, and the neighbours of every cell so opened that SPREADS.  */
static void
flood (int cell, bool (*spreads) (int cell))
{
  int length = 0;
  queue[length++] = cell;
  is_open[cell] = true;
  for (int next = 0; next < length; next++)
    {
      int around[8];
      for (int i
           = spreads (queue[next]) ? neighbours (queue[next], around) : 0;
           i-- > 0;)
        if (!is_open[around[i]])
          {
            is_open[around[i]] = true;
            queue[length++] = around[i];
          }
    }
}

/* Return false for a loss.  */
static bool
play (void)
{
  clear (is_open);
  for (int i = 0; i < touch_count; i++)
    {
      if (mine[touches[i]])
        return false;
      flood (touches[i], is_zero);
    }
  return true;
}

static int
count_groups (bool (*belongs) (int cell))
{
  int groups = 0;
  clear (is_open);
  for (int cell = 0; cell < rows * columns; cell++)
    if (!is_open[cell] && belongs (cell))
      {
        flood (cell, belongs);
        groups++;
      }
  return groups;
}

static void
print_row (int row, bool all)
{
  for (int cell = row * columns; cell < (row + 1) * columns; cell++)
    if (all && mine[cell])
      putchar ('*');
    else
      putchar (all || is_open[cell] ? '0' + count_around (cell, is_mine)
                                    : '.');
}

static void
print_judge (bool all)
{
  if (!play () && !all)
    puts ("oops!");
  else
    for (int row = 0; row < rows; row++)
      {
        print_row (row, all);
        putchar ('\n');
      }
  putchar ('\n');
}

static void
print_json (int number, int line)
{
  int openings = count_groups (is_zero);
  int islands = count_groups (is_lonely_number);
  bool survived = play ();
  int mines = 0;
  int opened = 0;
  int lonely = 0;
  for (int cell = 0; cell < rows * columns; cell++)
    {
      mines += mine[cell];
      opened += is_open[cell];
      lonely += is_lonely_number (cell);
    }
  const char *outcome
      = opened + mines == rows * columns ? "cleared" : "opened";
  if (!survived || touch_count == 0)
    outcome = survived ? "untouched" : "oops";

  printf ("{\"case\":%d,\"file\":\"-\",\"line\":%d,\"rows\":%d,\"columns\":%d,"
          "\"mines\":%d,\"touches\":[",
          number, line, rows, columns, mines);
  for (int i = 0; i < touch_count; i++)
    printf ("%s[%d,%d]", i ? "," : "", touches[i] / columns + 1,
            touches[i] % columns + 1);
  printf ("],\"outcome\":\"%s\",\"opened\":%d,\"bbbv\":%d,\"openings\":%d,"
          "\"islands\":%d,\"board\":",
          outcome, opened, openings + lonely, openings, islands);
  for (int row = 0; survived && row < rows; row++)
    {
      printf ("%s\"", row ? "," : "[");
      print_row (row, false);
      putchar ('"');
    }
  puts (survived ? "]}" : "null}");
}

/* 0 at the end of the input.  */
static int
read_number (void)
{
  int byte = getchar ();
  while (byte != EOF && byte < '0')
    byte = getchar ();
  int number = 0;
  for (; byte >= '0'; byte = getchar ())
    number = 10 * number + byte - '0';
  return number;
}

static int
read_cell (void)
{
  int row = read_number () - 1;
  return row * columns + read_number () - 1;
}

static bool
read_judge_case (void)
{
  rows = columns = read_number ();
  if (rows <= 0)
    return false;
  make_room ();
  clear (mine);
  for (int mines = read_number (); mines > 0; mines--)
    mine[read_cell ()] = true;
  touches[0] = read_cell ();
  touch_count = 1;
  return true;
}

static bool
read_grid (void)
{
  static char text[LONGEST_ROW];
  for (rows = 0; fgets (text, sizeof text, stdin) && text[0] != '\n';)
    {
      columns = (int)strlen (text) - 1;
      rows++;
      make_room ();
      memcpy (mine + (size_t)(rows - 1) * (size_t)columns, text,
              (size_t)columns);
    }

  touch_count = 0;
  for (const char *mark = "c!"; *mark; mark++)
    for (int cell = 0; cell < rows * columns; cell++)
      if (mine[cell] == *mark)
        touches[touch_count++] = cell;
  for (int cell = 0; cell < rows * columns; cell++)
    mine[cell] = (char)(mine[cell] == '*' || mine[cell] == '!');
  return rows > 0;
}

int
main (int argc, char **argv)
{
  const char *mode = argc > 1 ? argv[1] : "judge";
  bool (*read_case) (void)
      = strcmp (mode, "judge") == 0 ? read_judge_case : read_grid;
  for (int number = 1, line = 1; read_case (); number++, line += rows + 1)
    if (strcmp (mode, "json") == 0)
      print_json (number, line);
    else
      print_judge (strcmp (mode, "all") == 0);
  return 0;
}
