/* A student's solution, for mine-judge to test.  It is right, unless its
   argument names one of the mistakes below.  */

#include <config.h>

#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum
{
  ROOM = 102
};

/* clang-format off */
#define MISTAKES(X) \
  X (NO_EIGHT) X (WRAPS_AROUND) X (NEVER_UP_LEFT) X (ONE_SWEEP) \
  X (OPENS_ALL_ZEROS) X (KEEPS_COUNTS) X (STAYS_LOST) X (SKIPS_SIDE_ONE) \
  X (SORTED_MINES) X (BYTE_FOR_M) X (SHORT_QUEUE) X (SPACES) \
  X (NO_LAST_BLANK) X (ANSWERS_THE_END) X (CRASHES_IN_CORNER) \
  X (HANGS_WHEN_EMPTY) X (STATUS_AFTER_OOPS) X (THIRD_CASE) \
  X (QUEUE_NEVER_RESET) X (STOPS_WITHOUT_MINES) X (ONE_CASE_ONLY) \
  X (PRINTS_THE_TOUCH) X (SPINS) X (HOARDS) X (LEAKS) X (MARKS_LATE) \
  X (HOARDS_LATE)
/* clang-format on */
#define AS_ENUMERATOR(name) name,
#define AS_STRING(name) #name,

static enum mistake { NONE, MISTAKES (AS_ENUMERATOR) } mistake;
static const char *const mistake_names[] = { "", MISTAKES (AS_STRING) };

static int side;
static struct
{
  bool mine, open;
  int count;
} cells[ROOM][ROOM];

static int
read_number (void)
{
  char word[16];
  return scanf ("%15s", word) == 1 ? (int)strtol (word, NULL, 10) : 0;
}

static void
read_mines (int count)
{
  for (int row = 0; row <= side + 1; row++)
    for (int column = 0; column <= side + 1; column++)
      {
        cells[row][column].mine = cells[row][column].open = false;
        if (mistake != KEEPS_COUNTS)
          cells[row][column].count = 0;
      }

  for (int i = 0, last_row = 0; i < count; i++)
    {
      int row = read_number ();
      int column = read_number ();
      if ((mistake == BYTE_FOR_M && i > 255)
          || (mistake == SORTED_MINES && row < last_row))
        continue;
      last_row = row;
      cells[row][column].mine = true;
      for (int near = 0; near < 9; near++)
        cells[row - 1 + near / 3][column - 1 + near % 3].count++;
      if (mistake == WRAPS_AROUND && column == side)
        cells[row + 1][1].count++;
    }
}

static void
cascade (int row, int column)
{
  static int queue[ROOM * ROOM];
  static long cells_queued;
  int length = 0;
  queue[length++] = row * ROOM + column;
  cells[row][column].open = true;
  for (int next = 0; next < length; next++)
    {
      row = queue[next] / ROOM;
      column = queue[next] % ROOM;
      cells[row][column].open = true;
      for (int near = mistake == NEVER_UP_LEFT;
           near < 9 && cells[row][column].count == 0; near++)
        {
          int r = row - 1 + near / 3;
          int c = column - 1 + near % 3;
          if (r < 1 || r > side || c < 1 || c > side || cells[r][c].open)
            continue;
          cells[r][c].open = mistake != MARKS_LATE;
          if (length == ROOM * ROOM)
            exit (5);
          if (!(mistake == ONE_SWEEP && r < row)
              && !(mistake == SHORT_QUEUE && length == 1000))
            queue[length++] = r * ROOM + c;
        }
    }
  cells_queued += length;
  if (mistake == QUEUE_NEVER_RESET && cells_queued > 3L * ROOM * ROOM)
    exit (4);
}

static void
print_board (void)
{
  for (int row = 1; row <= side; row++)
    {
      for (int column = 1; column <= side; column++)
        {
          int count = cells[row][column].count;
          bool open = cells[row][column].open
                      || (mistake == OPENS_ALL_ZEROS && count == 0);
          putchar (open ? '0' + (mistake == NO_EIGHT ? count % 8 : count)
                        : '.');
          if (mistake == SPACES)
            putchar (' ');
        }
      putchar ('\n');
    }
}

/* Time or memory, on a board of side 2.  */
static void
use_resources (void)
{
  static volatile char hoard[100 << 20];
  static volatile bool spinning = true;
  if (side != 2)
    return;
  if (mistake == HOARDS_LATE)
    poll (NULL, 0, 300);
  for (size_t i = 0;
       (mistake == HOARDS || mistake == HOARDS_LATE || mistake == LEAKS)
       && i < sizeof hoard;
       i += 1000)
    hoard[i] = 1;
  while ((mistake == SPINS || mistake == LEAKS) && spinning)
    continue;
}

/* Return whether the case was lost.  */
static bool
solve_case (bool lost_before)
{
  int mines = read_number ();
  if (mistake == STOPS_WITHOUT_MINES && mines == 0)
    exit (0);
  read_mines (mines);
  int row = read_number ();
  int column = read_number ();
  if (mistake == PRINTS_THE_TOUCH)
    printf ("%d %d\n", row, column);
  use_resources ();
  if (mistake == CRASHES_IN_CORNER && side > 2 && cells[side][side].mine)
    raise (SIGTERM);
  while (mistake == HANGS_WHEN_EMPTY && side > 3 && mines == 0)
    pause ();

  bool lost = cells[row][column].mine || lost_before;
  if (lost)
    puts ("oops!");
  else if (mistake != SKIPS_SIDE_ONE || side > 1)
    {
      cascade (row, column);
      print_board ();
    }
  return lost;
}

int
main (int argc, char **argv)
{
  for (size_t i = 0;
       argc > 1 && i < sizeof mistake_names / sizeof *mistake_names; i++)
    if (strcmp (argv[1], mistake_names[i]) == 0)
      mistake = (enum mistake)i;

  bool lost = false;
  int cases = 0;
  while ((side = read_number ()) > 0
         && !(mistake == ONE_CASE_ONLY && cases == 1))
    {
      if (cases++ > 0)
        putchar ('\n');
      lost = solve_case ((mistake == STAYS_LOST && lost)
                         || (mistake == THIRD_CASE && cases == 3));
    }
  if (cases > 0 && mistake != NO_LAST_BLANK)
    putchar ('\n');
  if (mistake == ANSWERS_THE_END)
    puts ("oops!");
  return mistake == STATUS_AFTER_OOPS && lost ? 3 : 0;
}
