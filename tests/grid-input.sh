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

# Marks are played row by row, with the mines last.
text '!.c\nc.!\n' | run 0 mine-reveal -i grid -f json
mentions out '"touches":[[1,3],[2,1],[1,1],[2,3]],"outcome":"oops","opened":2,'

refused () { says 1 "$1" "${3-}" "$2" -i grid; }
stray="is not a cell; a row is made of '.' and '*', and a label ends in ':'"
size='note: this line gives the size of the board, rows first:'
refused 'c..\n..\n' '2:3: this row has 2 cells instead of 3
1:1: note: the first row of the board sets its width'
refused 'c.\n.?\n' "2:2: '?' $stray"
refused 'c .\n' "1:2: ' ' $stray"
refused '000\n010\n' "1:1: '000' $stray"
refused '2x\n' "1:2: 'x' $stray"
refused 'c\377\n' '1:2: the byte 0xFF is not UTF-8; if the file is text in another encoding, save it as UTF-8'
refused 'ab\001:\n' '1:3: this is binary data, not text: it holds the control character 0x01'
refused '1 2\nc..\n' "2:3: this row has 3 cells instead of 2
1:1: $size 1x2"
refused '1 1\nc\n.\n' "3:1: this row is one too many
1:1: $size 1x1"
refused '2\nc.\n' "3:1: the board ends after only 1 row
1:1: $size 2x2
1:1: note: if it counts the boards instead, put a blank line after it"
refused '1\n\nc\n\nc\n' '5:1: this board is one too many
1:1: note: this line announces 1 board' '0\n\n'
refused '2\n\nc\n' '4:1: the input ends after only 1 board
1:1: note: this line announces 2 boards' '0\n\n'
refused 'c\n1 1\n' '2:1: no board follows these numbers' '0\n\n'
refused 'c\n1 1 1\n' '2:5: a third number; a line may give only N, or the rows and the columns' '0\n\n'
refused '1 32769\n' '1:1: a side of the board must be from 1 to 32768, not 32769'
refused '0 1\nc\n' '1:1: a side of the board must be from 1 to 32768, not 0'
refused '.\n' "1:1: this board has no touch; mark a cell with 'c', or use --touch or --all"
says 0 'c\n0\n\nc\n' '0\n\n' "2:1: warning: a lone '0' is taken as the end, which should be '0 0'
4:1: warning: the input goes on after '0 0'; use --ignore-zeros to read the rest" -i grid
