#!/bin/sh
# An error that surfaces late points back at its likely cause.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

doubt='note: the answers already written for the input from here on may be wrong'
misread='if that is not the number of mines below, all that follows is misread'
three='this line has three numbers, but they go in twos: first N and M, then the row and column of each cell'

# M is too small: the touch passes for a header.
says 1 '3 1\n1 1\n1 1\n1 3\n\n0 0\n' 'oops!\n\n' \
  "4:3: a case starts here with N = 1 and M = 3, but that many mines do not fit on the board
1:1: note: M, the second number, is 1 here; $misread"

# Only a sign in the layout puts an answer in doubt: here, a blank line after
# the first case, and none before the last "header".
says 1 '1 0\n1 1\n\n3 1\n1 1\n2 2\n1 3\n\n0 0\n' '0\n\n...\n.1.\n...\n\n' \
  "7:3: a case starts here with N = 1 and M = 3, but that many mines do not fit on the board
4:1: note: M, the second number, is 1 here; $misread
4:1: $doubt"

# The same, and the next case passes for its cells.
says 1 '3 1\n1 1\n1 1\n3 1\n\n2 1\n2 1\n1 2\n\n0 0\n' 'oops!\n\noops!\n\n' \
  "8:3: a case starts here with N = 1 and M = 2, but that many mines do not fit on the board
1:1: note: M, the second number, is 1 here; $misread
1:1: $doubt"

# M is too large: the next header passes for a cell.
says 1 '1 1\n1 1\n1 1\n\n3 2\n1 1\n2 2\n\n4 0\n1 1\n' 'oops!\n\n' \
  '9:1: the touch at row 4, column 0 is off the 3x3 board
5:1: note: M is 2 here, which with the touch calls for 3 pairs of numbers; the case has only 2'

says 1 '3 1\n1 1 1\n1 1\n0 0\n' '' "2:1: $three"
says 1 '3 1\n22\n1 1\n' '' \
  '2:1: the mine at row 22, column 1 is off the 3x3 board
2:1: note: this line has one number instead of two; is a space or a number missing?'
says 1 '1\n3 0\n1 1\n' '' \
  '2:1: a case starts here with N = 1 and M = 3, but that many mines do not fit on the board
1:1: note: if this single number counts the cases, remove it: the input starts with N and M'

# The first case has no blank line above it to vouch for its header.
text '9 0\n2 2\n5 3\n\n4 4\n3 2\n3 1\n1 3\n2 1\n4 2\n\n0 0\n' | run 1 mine-reveal
mentions err "1:1: note: M, the second number, is 0 here; $misread"

# A wrong M, or a lost line, can leave cases that happen to be valid.  The blank
# lines show it, as they set a whole case apart.
shifted='a case seems to start here, but the one above is not complete at this line'
says 1 '4 4\n1 1\n4 4\n\n3 1\n2 2\n1 1\n' 'oops!\n\n' "5:1: $shifted
1:1: note: M, the second number, is 4 here; $misread
1:1: $doubt"
# The touch of the first case is lost.
text '4 1\n2 4\n\n3 2\n3 1\n2 3\n3 3\n\n0 0\n' | run 1 mine-reveal
mentions err "4:1: $shifted"
mentions err "1:1: $doubt"
gives '1 1\n1 1\n\n1 1\n1 0\n\n1 1\n' 'oops!\n\n0\n\n'

# A plain slip gets no guess, and neither does a free layout.
says 1 '1 0\n1 1\n\n3 1\n4 1\n1 1\n' '0\n\n' '5:1: the mine at row 4, column 1 is off the 3x3 board'
says 1 '3\n1\n1\n4\n' '' '4:1: the mine at row 1, column 4 is off the 3x3 board'
says 1 '3 1\n1 1\n3 3\n3 2\n1 1\n2 4\n2 2\n0 0\n' '.10\n110\n000\n\n' \
  '6:3: the mine at row 2, column 4 is off the 3x3 board'

# Without blank lines, M is suspected only if the input is invalid after the
# bad cell too.
says 1 '3 2\n1 1\n2 2\n9 10\n0 0\n' '' '4:1: the touch at row 9, column 10 is off the 3x3 board'
says 1 '3 2\n1 1\n2 2\n9 10\n1 5\n' '' "4:1: the touch at row 9, column 10 is off the 3x3 board
1:1: note: M, the second number, is 2 here; $misread"
text '9 0\n2 2\n3 1\n5 5\n9 10\n' | run 1 mine-reveal
mentions err "1:1: note: M, the second number, is 0 here"

# Valid as numbers, but probably meant otherwise.
says 1 '2 2 1\n1 2\n2 2 1\n' '' "1:1: $three" --case=1
says 1 '0010\n0000\n0001\n0001\n' '' \
  '1:1: this line may be a number or a row of a board; write a number without zeros in front
1:1: note: this file can be read with --input=digits'
