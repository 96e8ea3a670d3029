#!/bin/sh
# The verbose and localized formats, and when there is colour.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

gives '.*........c\n...........\n' 'Case 1 (standard input, line 1)
Rows: 2, columns: 11, mines: 1
                      1 1
    1 2 3 4 5 6 7 8 9 0 1
 1  . . 1 0 0 0 0 0 0 0[0]
 2  . . 1 0 0 0 0 0 0 0 0
The touch at row 1, column 11 was safe.
Opened 18 of 21 safe cells.
3BV: 4, openings: 1, islands: 1\n\n' -v -i grid

text 'c!*\n\ncc\n\n*\n' >boards
run 0 mine-reveal -v -a -i grid boards
holds out 'Case 1 (boards, line 1)
Rows: 1, columns: 3, mines: 2
    1 2 3
 1 [1|*]*
The touch at row 1, column 2 hit a mine.
Opened 1 of 1 safe cell.
3BV: 1, openings: 0, islands: 1

Case 2 (boards, line 3)
Rows: 1, columns: 2, mines: 0
    1 2
 1 [0|0]
All the touches were safe.
Opened 2 of 2 safe cells.
The board is cleared.
3BV: 1, openings: 1, islands: 0

Case 3 (boards, line 5)
Rows: 1, columns: 1, mines: 1
    1
 1  *
Nothing was touched.
Opened 0 of 0 safe cells.
3BV: 0, openings: 0, islands: 0\n\n'

# A loss shows the mines, and wider row numbers move the ruler along.
text '100 1\n100 100\n100 100\n' | run 0 mine-reveal -v
sed -n '3p;105p' out >lines
holds lines "$(repeat 204 ' ')1\n 100 $(repeat 99 ' .')[*]\n"

gives 'c*.\n\nc.\n\n!\n\nc*c*.\n\ncc\n' 'Case 1: the touch at row 1, column 1 opened 1 cell.\n1..\n
Case 2: the touch at row 1, column 1 opened 2 cells and cleared the board.\n00\n
Case 3: the touch at row 1, column 1 hit a mine.\n
Case 4: the touches opened 2 cells.\n1.2..\n
Case 5: the touches opened 2 cells and cleared the board.\n00\n\n' -l -i grid
gives '*\n' 'Case 1: nothing was touched.\n*\n\n' -l -a -i grid

# Colour adds nothing but colour.
escape=$(text '\033')
mine-reveal -v sample >plain
run 0 mine-reveal -v --color sample
mentions out "${escape}[0;1;38;5;33m1 ${escape}[0;1;38;5;28m2"
sed "s/$escape\[[0-9;]*m//g" out >stripped
same plain stripped
run 0 mine-reveal --color=always sample
same answer out

harness terminal true </dev/null || skip 'there are no terminals'
on_terminal () { run 0 harness terminal env TERM=xterm "$@" sample </dev/null; }
on_terminal mine-reveal -v
mentions out "$escape"
on_terminal NO_COLOR=1 mine-reveal -v
same plain out
on_terminal TERM=dumb mine-reveal -v
same plain out
on_terminal mine-reveal -v --color=never
same plain out

# A board that is too wide for the terminal comes in panels.
text '.*........c\n' | run 0 env HARNESS_COLUMNS=16 harness terminal sh -c 'head -n 1 | mine-reveal -i grid -v --color=never'
sed -n 3,11p out >panels
holds panels '    1 2 3 4 5
 1  . . 1 0 0

            1
    6 7 8 9 0
 1  0 0 0 0 0

    1
    1\n'
text '100 0\n50 35\n' >wide
run 0 env HARNESS_COLUMNS=80 harness terminal mine-reveal -v --color=never wide </dev/null
awk 'length > 80' out >long
holds long ''
mentions out '0 0[0]'
