/* A right solution in the common subset of C and C++.  The tests edit it into
   wrong ones.  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef ROOM
# define ROOM 102
#endif

static int side;
static char mine[ROOM][ROOM], shown[ROOM][ROOM];

static int
next_number (void)
{
  char word[16];
  return scanf ("%15s", word) == 1 ? (int)strtol (word, NULL, 10) : 0;
}

static void
touch (int row, int column) /* NOLINT(misc-no-recursion) */
{
  if (row < 1 || row > side || column < 1 || column > side
      || shown[row][column])
    return;
  int count = 0;
  for (int near = 0; near < 9; near++)
    count += mine[row - 1 + near / 3][column - 1 + near % 3];
  shown[row][column] = (char)('0' + count);
  for (int near = 0; near < 9 && count == 0; near++)
    touch (row - 1 + near / 3, column - 1 + near % 3);
}

int
main (void)
{
  while ((side = next_number ()) > 0)
    {
      int mines;
      memset (mine, 0, sizeof mine);
      memset (shown, 0, sizeof shown);
      for (mines = next_number (); mines > 0; mines--)
        {
          int row = next_number ();
          mine[row][next_number ()] = 1;
        }
      int row = next_number ();
      int column = next_number ();
      if (mine[row][column])
        {
          puts ("oops!\n");
          continue;
        }
      touch (row, column);
      for (row = 1; row <= side; row++)
        {
          for (column = 1; column <= side; column++)
            putchar (shown[row][column] ? shown[row][column] : '.');
          putchar ('\n');
        }
      putchar ('\n');
    }
  return 0;
}
