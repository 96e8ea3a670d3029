#!/bin/sh
# A blank is a safe cell where the file shows its bounds, and nowhere else.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

board () { gives "$1" '1*1\n222\n1*1\n\n' -i grid -a; }
board ',*,\n,,\n,*,\n'
board ';X;\r\n;;\r\n;x;'
board '\tM\t\n\t\t\n\tM\t\n'
board '"","*",""\n"","",""\n"","*",""\n'
board ' , * , \n , , \n , * , \n'
board '3,3,\n,*,\n,,\n,*,\n'
board 'Minesweeper export,,\n,*,\n,,\n,*,\n'
board '[" * ", "   ", " * "]'
board '" * "\n"   "\n" * "\n'
board "[[' ', '*', ''], ['', '', ''], [' ', '*', ' ']]"

# Lines of only separators are rows, also at the top, and a whole board.
gives ',,\n,*,\n,,\n' '111\n1*1\n111\n\n' -i grid -a
gives ',\n,\n' '00\n00\n\n' -i grid -a
gives 'c,,\n,,*\n\n!,\n,\n' '01.\n01.\n\noops!\n\n' -i grid

# A spreadsheet pads and quotes its labels too.
gives 'Case #1:,\n,*\n*,\n"Case #2:",""\n*,\n*,*\n' '2*\n*2\n\n*3\n**\n\n' -i grid -a

# Beside a safe sign, they are gaps and margins.
gives ',\n.,*\n.,.\n,\n*,.\n.,.\n,\n' '1*\n11\n\n*1\n11\n\n' -i grid -a
gives ',,,\n,*,*,\n,.,.,\n' '**\n22\n\n' -i grid -a

refused () { says 1 "$1" '' "$2" -i "${3-grid}" -a; }
mixed='an empty field or a quoted space is a cell only if all rows of the board are written so, with no other sign for a safe cell'
refused '["*. ", ".. "]' "1:3: $mixed"
refused '["c.*", "   ", "..*"]' "1:7: $mixed"
refused '*,,*\n.,.,.\n' "2:1: $mixed"
refused ',*\n,,,\n' '2:1: this row has 4 cells instead of 2
1:1: note: the first row of the board sets its width'
refused '3,3,\n,*,\n,,\n' '4:1: the board ends after only 2 rows
1:1: note: this line gives the size of the board, rows first: 3x3'
spacer='2:1: this empty row beside a title or a label may be a row of the board; remove it, or put the size above the board'
refused 'My board,,\r\n,,\r\n,*,\r\n' "$spacer"
refused 'My board\t\t\n\t\t\n\t*\t\n' "$spacer"
refused ',*,\n,,\nNext:,,\n*,,\n' "$spacer"
for head in 'My board,,\n,,\n2,3,' 'My board' 'Board: '; do
  gives "$head\n,,\n,*,\n" '111\n1*1\n\n' -i grid -a
done
gives 'My board,,\n,,\n.,*,.\n' '1*1\n\n' -i grid -a
refused ',\n,\n\n,*\n,\n' '1:1: this line of empty fields may be a row; remove it, or put the size above its board'
refused '[""]' '1:1: this row has no cells'
gives '[" "]\n[[""]]\n[[" ", "*"]]' '0\n\n0\n\n1*\n\n' -i grid -a
refused '[" ", "*", " "]' '1:8: these strings may be one row or one column; give each row brackets of its own, within a list'
refused '["  *",\n    "]' "2:6: ']' cannot stand here; write each row as all its cells in one pair of brackets"
refused '[[1, ""], ["", 1]]' "1:3: with --input=digits, a space or an empty string is no cell; write it as '.'" digits
refused "$(repeat 32768 ,)*\n" '1:1: the row is too long; a side of the board is at most 32768'
