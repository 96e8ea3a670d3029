#!/bin/sh
# Drawn boards in the usual layouts, and what is refused.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

both='01.\n01.\n\noops!\n\n'
grid () { gives "$1" "$both" --input=grid; }
grid 'c.*\n...\n\n!\n'
grid '\n\n c.# \r\n\t...\r\n\r\n\r\n!'
grid '2\n2 3\nc.X\n...\n1\n!\n'
grid '2\n\nc.M\n...\n\n!\n\n'
grid '2 3\nc.*\n...\n1 1\n!\n0 0\n'
grid 'Case #1:\nc.*\n...\nCase #2:\n3rd:\ncase 4 : \n!\n'
grid '2\nField 1:\n2 3\nc.*\n...\n1 2 3:\n1\n\n!\n'
grid '\357\273\277c\357\274\216\357\274\212\n...\n\n!\n\032'
gives '0\n' '' -i grid
# A number above a blank line may be a size after all.
gives '2\n\nc.\n..\n' '00\n00\n\n' -i grid
gives '1\n\nc\n\n2\n\n!.\n..\n' '0\n\noops!\n\n' -i grid

# Marks are played row by row, with the mines last.
text '!.c\nc.!\n' | run 0 mine-reveal -i grid -f json
mentions out '"touches":[[1,3],[2,1],[1,1],[2,3]],"outcome":"oops","opened":2,'

refused () { says 1 "$1" "${3-}" "$2" -i grid; }
stray="is not a cell; write '.' for a safe cell and '*' for a mine, or end a label with ':'"
size='note: this line gives the size of the board, rows first:'
refused 'c..\n..\n' '2:3: this row has 2 cells instead of 3
1:1: note: the first row of the board sets its width'
digits='a size is one or two numbers, and digits are cells only with --input=digits'
refused 'c.\n.q\n' "2:2: 'q' $stray"
refused '000\n010\n' "1:1: $digits
1:1: note: this file can be read with --input=digits"
refused '2x\n' "1:1: $digits"
refused 'c\377\n' "1:2: $(not_text FF)"
refused 'ab\001:\n' "1:3: $(not_text 01)"
refused '1 2\nc..\n' "2:3: this row has 3 cells instead of 2
1:1: $size 1x2"
refused '4 4\nc\nc \n' "2:1: this row has 1 cell instead of 4
1:1: $size 4x4"
refused '1 1\nc\n.\n' "3:1: this row is one too many
1:1: $size 1x1"
refused '2\nc.\n' "3:1: the board ends after only 1 row
1:1: note: this line gives the size of the board, 2x2; if it counts the boards instead, put a blank line after it"
refused '1\n\nc\n\nc\n' '5:1: this board is one too many
1:1: note: this line announces 1 board' '0\n\n'
refused '2\n\nc\n' '4:1: the input ends after only 1 board
1:1: note: this line announces 2 boards' '0\n\n'
refused 'c\n1 1\n' '2:1: no board follows these numbers
2:1: note: if these two numbers are a touch, give it with --touch instead' '0\n\n'
refused 'c\n1 1 1\n' "2:1: $digits" '0\n\n'
refused '1 32769\n' '1:1: a side of the board must be from 1 to 32768, not 32769'
refused '0 1\nc\n' '1:1: a side of the board must be from 1 to 32768, not 0'
refused '.\n' "1:1: this board has no touch; mark a cell with 'c', or use --touch or --all"
refused 'c\n0\n\nc\n' "2:1: the end of drawn boards is '0 0', and not a lone '0'" '0\n\n'
refused '1 1\nc\n0 0\n1 1\nc\n' "4:1: the input goes on after '0 0'
4:1: note: if it is several files joined, use --ignore-zeros" '0\n\n'

# Brackets nest to a limit, and endless ones are refused at once.
gives "$(repeat 64 '[')c$(repeat 64 ']')" '0\n\n' -i grid
forever '[\n' | run 1 mine-reveal -i grid
holds err 'mine-reveal: -:65:1: brackets may be nested at most 64 deep\n'

# So is an endless row of empty fields.
for separator in ',' ';' '\t'; do
  forever "$separator" | run 1 mine-reveal -i grid
  holds err 'mine-reveal: -:1:1: the row is too long; a side of the board is at most 32768\n'
done

forever , | run 1 mine-reveal
mentions err '-:1:1: a line with commas, semicolons, brackets or quotes must hold exactly two numbers'

# Another format is advised only if it reads a case, or the start of one.
{ echo '['; repeat 600 '{"adjMines": 0},\n'; } | run 1 mine-reveal -i grid
! grep 'can be read' err || fail 'advice that does not work'
repeat 600 'some label:\n' | sed '1s/.*/1 xyzw:/' | run 1 mine-reveal
! grep 'can be read' err || fail 'advice that does not work'
{ echo 100 2000; repeat 2000 '11 11\n'; } | run 1 mine-reveal -i grid
mentions err 'can be read with --input=judge'
repeat 600 '...*......\n' | run 1 mine-reveal
mentions err 'can be read with --input=grid'
