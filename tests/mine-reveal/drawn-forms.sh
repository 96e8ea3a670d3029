#!/bin/sh
# One board in the ways that people and programs draw it.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

board () { gives "$1" '1*1\n111\n\n' -i grid -a; gives "$1" '1*1\n111\n\n' -i digits -a; }
board '.\t*\t.\n.\t.\t.\n'
board '\t\t.\t*\t.\t\n\t\t.\t.\t.\n'
board '\t. * .\n  . . .\n'
board '{\n\t{.,\t\t*,\t.},\n\t\t{. . .}}\n'
board '2 3\n\n\n.*.\n...\n'
board '"e";"m";"e";\r\n"E";"E";"E";\r\n;;;\r\n'
board "'.X.'\n'...'\n"
board '2,3\n, . , # , .\n, . , . , .\n'
board '[".*.", "..."]'
board "[['.' '*' '.']\n ['.' '.' '.']]\n"
board "['.', '*', '.']\n['.', '.', '.']\n"
board '((False, True, False), (FALSE, false, false))\n'
board 'array([[False,  True, False],\n       [False, False, False]], dtype=bool)\n'
board 'bool board[2][3] = {\n  {false, true, false},\n  {false, false, false},\n};\n'
board 'Case #1: [["?", "*",\n "?"], ["?", "?", "?"]]\n'
board '\343\200\220_\343\200\201*\343\200\201_\343\200\221\n[_ _ _]\n'
# shellcheck disable=SC2016
board '```text\n.*.\n...\n```\n'
board '[". * .", ". . ."]'
board '[".,*,.",\n".,.,."]'
for label in '("ex"):' '[10][10]:' 'Mines: [(1,2)]:' 'Board ([easy])\357\274\232 '; do
  board "$label\n.*.\n...\n"
done
board '(1) First board:\n.*.\r\r\n...\r\r\n'
board "array([['.', '*', '.'],\n       ['.', '.', '.']], dtype='<U1')\n"
board "['.*.', '...', '']\n"
board 'oXO\nOOo\n'
board '- # -\n- - -\n'
board '\302\267*\302\267\n\302\267\302\267\302\267\n'

# A title needs no colon.  A row with a slip or a remark is no title.
for title in 'My board' 'Game 1' 'Field #1' 'sep=;' 'Minesweeper export,,' '"Round, final";;' '\346\211\253\351\233\267'; do
  board "$title\n.,*,.\n.,.,.\n"
done
for row in true,flase '.* first row' 'Field:.*' 'Field::.*' 'grid=.*' '.z' 'Level 1 2' '.*abd' 'Mxqq' 'oops!'; do
  text "$row\n..\n..\n" | run 1 mine-reveal -i grid -a
  holds out ''
done
# It may stand where no row would be missed.
for gap in '\n' ',\n' 'Next:\n' '\nPart two\n'; do
  gives "Board 1\n.*\n..\n${gap}Board 2\n*.\n..\n" '1*\n11\n\n*1\n11\n\n' -i grid -a
done
gives 'Board 1,\n1,2\n,*\nBoard 2,\n1,2\n*,\n' '1*\n\n*1\n\n' -i grid -a
text '1\n\n.*\nBoard 2\n..\n' | run 1 mine-reveal -i grid -a
holds out ''
text '01\nBoard 2\n00\n' | run 1 mine-reveal -i digits -a
holds out ''

gives '[[["c"]], [["!", "."]]]' '0\n\noops!\n\n' -i grid
gives '["c.", "..]\n["!*", ".."]' '00\n00\n\noops!\n\n' -i grid
gives 'C\r\r!\r' '0\n\noops!\n\n' -i grid

refused () { says 1 "$1" '' "$2" -i grid -a; }
uneven='the cells of a row must all be side by side, or all be spaced alike; a space is no cell, nor is an empty field beside a safe sign'
stray="is not a cell; write '.' for a safe cell and '*' for a mine, or end a label with ':'"
refused '..* ..*\n' "1:5: $uneven"
refused '.,,*\n.,,.\n' "1:4: $uneven"
refused '[. *; . .]\n' "1:7: $uneven
1:2: note: the cells in these brackets may be one row or several; give each row brackets of its own"
refused '.,*,\n,*,.\n' "2:2: $uneven"
refused '+---+\n|.*.|\n' "1:1: '+' $stray
1:1: note: if this is a frame around the board, remove it"
refused 'Row 1: [., *]\nRow 2: [., .]\n' '1:9: an array with a name must be a list of rows, such as [[0, 1], [0, 0]]'
misplaced='cannot stand here; write each row as all its cells in one pair of brackets'
refused '[.][*]\n[.][.]\n' "1:4: '[' $misplaced"
refused '[[. *], [], [. .]]' "1:10: ']' $misplaced"
refused '[. *] .\n' "1:7: '.' $misplaced"
refused '. *]\n' "1:4: ']' $stray"
refused '[[tru]]\n' "1:3: 'tru' $stray"
refused '[[., *],\n [., .' '2:7: the input ends inside brackets
1:1: note: this bracket is not closed'
open='1:1: note: this bracket is not closed'
refused '[., *\n\nCase 2:\n[., .]\n' "3:2: 'a' $stray
$open"
refused '[., *\n[., .]\n' "2:1: '[' $stray
$open"
refused '[[., *],\n [., .]\nNext:\n' "3:1: 'N' $stray
$open"
refused '. * .\n. .\n' '2:5: this row has 2 cells instead of 3
1:1: note: the first row of the board sets its width'
refused '.*\nEE\n' "2:1: the board has both '.' and 'E', like a game in play; write all safe cells the same way"

# Seeded boards in other forms, against the oracle.  Spaced boards need a safe
# sign, and spaces in strings a second column.
cases rectangles 8 | awk -v RS= '/\./ && NF > 1 && length ($1) > 1 { print $0 "\n" }' >grids
oracle json <grids | sed 's/"line":[0-9]*//' >right
test "$(grep -c '' right)" -gt 200 || fail 'too few boards'
while read -r script; do
  sed "$script" grids | run 0 mine-reveal -i grid -f json
  sed 's/"line":[0-9]*//' out >found
  same right found
done <<'END'
s/./& /g
s/^./  &/; y/.*/_x/
s/./"&",/g; s/.*,/[&],/; y/.*/EM/
y/.*/O#/
s/./&;/g; y/./-/
s/\./·/g
s/..*/"&"/; y/./ /
s/./"&",/g; s/.*,/[&],/; s/\.//g
END
