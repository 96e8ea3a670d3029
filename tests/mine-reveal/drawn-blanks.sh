#!/bin/sh
# A blank is a safe cell where the file shows its bounds, and nowhere else.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

board () { gives "$1" '1*1\n222\n1*1\n\n' -i grid -a; }
board '[" * ", "   ", " * "]'
board '" * "\n"   "\n" * "\n'
board '" ","*"," "\n" "," "," "\n" ","*"," "\n'
board "[[' ', '*', ''], ['', '', ''], [' ', '*', ' ']]"
gives '[" "]\n[[""]]\n[[" ", "*"]]' '0\n\n0\n\n1*\n\n' -i grid -a

# Empty fields are cells under a size, to which they are filled up or trimmed.
board '3,3,\n,*,\n,,\n,*,\n'
board '3;3\r\n;X\r\n;\r\n;x'
board '3\n\tM\n\t\n\tM\n'
board '"3","3",""\n"","*",""\n"","",""\n"","*",""\n'
board '3 3\n , * , \n , , \n , * , \n'
board 'Minesweeper export,,,,\n,,,,\n3,3,,,\n,*,,,\n,,,,\n,*,,,\n,,,,\n,,,,\n'
gives '5,5\n,,\n,,x\nx,,\n' '01110\n12*10\n*2110\n11000\n00000\n\n' -i grid -a
gives '2 3\nx\n,,x\n' '*21\n12*\n\n' -i grid -a
gives '3 1\n""\nX\n""\n' '1\n*\n1\n\n' -i grid -a
gives '2,2\n,' '00\n00\n\n' -i grid -a
gives 'Case 1:\n2,3\n,,\n,,\n"Case 2:",""\n2,3\n*,,\n' '000\n000\n\n*10\n110\n\n' -i grid -a
gives '2,3\nc,,\n,,*\n\n2,2\n!,\n' '01.\n01.\n\noops!\n\n' -i grid
gives '1,\n,\n1,2\n*,\n' '*1\n\n' -i grid -a

# Beside a safe sign, blanks are gaps, margins and spacing.
gives ',\n.,*\n.,.\n,\n*,.\n.,.\n,\n' '1*\n11\n\n*1\n11\n\n' -i grid -a
for head in '' '2,2\n' '2,2\n,\nBoard:\n'; do
  gives "$head,,,\n,,,\n,*,*,\n,.,.,\n" '**\n22\n\n' -i grid -a
done
gives '1,2\n,\n[[*, .]]' '*1\n\n' -i grid -a
gives '["* *", ". ."]' '**\n22\n\n' -i grid -a
gives '*,*\n*,*\n' '**\n**\n\n' -i grid -a

refused () { says 1 "$1" '' "$2" -i "${3-grid}" -a; }
no_size="a board with empty fields needs its size, as a spreadsheet leaves out empty edges; start the line right above it with ROWS and COLUMNS, or write '.' in every safe cell"
refused ',,\n,,x\nx,,\n' "2:1: $no_size"
refused '\tx\n' "1:1: $no_size"
refused 'Case 1:\n,,\n,,\nCase 2:\n*,,\n,,\n' "5:1: $no_size"
# In these, it is not clear where the board starts.
refused '2,2\nBoard:\n,\n,x\n' "4:1: $no_size"
refused ',2,2\n,x,\n' "2:1: $no_size"
empty_row='this line of empty fields may be a row; remove it, or put the size above its board'
refused '\t\t\n\t\t\n' "2:1: $empty_row"
refused '*,*\n,\n' "2:1: $empty_row"
refused '""\nX\n""\n' "1:1: $empty_row"

size='1:1: note: this line gives the size of the board, rows first: 2x2'
refused '2,2,\n,,x\n' "2:1: this row has 3 cells instead of 2
$size"
refused '2,2\n,x\n,\n,\nx,\n' "5:1: this row is one too many
$size"
refused '2,2\n,x\n2,2\nx,\n' "3:1: the board ends after only 1 row
$size"
refused '2 2\nx\nx\n' "2:1: this row has 1 cell instead of 2
$size"
refused '32769,2\n,x\n' '1:1: a side of the board must be from 1 to 32768, not 32769'

# A slip in a row moves no mine to another column or row.
quote='this row has a stray quote; in a sheet, a pair of quotes encloses one field, on one line'
refused "3,3,\n,,*'\n*,,\n,,\n" "2:1: $quote"
refused "3,3,\n*,,\n,*,*'\n,,\n" "3:1: $quote"
refused '3,3,\n,,"*\n"\n*,,\n,,\n' "2:1: $quote"
refused '3;3\n;"\n";\n*;;\n' "2:1: $quote"
refused '3;3\n;";*"\n' "2:1: $quote"
separator='this row has a second kind of separator; in a sheet, use only commas, only semicolons or only tabs, and indent no row'
refused '\t3,3\n\t,,*\n\t,*,\n\t,,\n' "2:1: $separator"
refused '3,3\n,*\n\t*\n' "3:1: $separator"
refused '3,3\n*,;*\n' "2:1: $separator"
# The size may have another separator, and a tab may align a field.
board '3,3\n;\t*;\n;;\n;\t*\t;\t\n'

# A blank line may be an empty row or a slip.
blank='a blank line is no row of a sheet; remove it, or write a separator on it if it is an empty row'
for rest in '*,,\n,,\n' '*,,\n*,,\n' ' \n*\n' ',,\n' '\n1,2\n*,\n' '\n.*\n..\n'; do
  refused "3,3,\n,*,\n\n$rest" "3:1: $blank"
done
refused '2,2\n,\n\nBoard:\n2,2\n*,\n' "3:1: $blank"
for rest in ',*\n*\n' '*\n,*\n' '\n,,\n,*,\n'; do
  refused "3,3\n\n$rest" "2:1: $blank"
done
# It is harmless after the last row, at the end of a file, and above a board
# that is no sheet.
gives '2,2\n,*\n,\n\n,\n\n2,2\n*,\n\n \n\n' '1*\n11\n\n*1\n11\n\n' -i grid -a
gives '2,2\n,*\n\357\273\2772,2\n*,\n' '1*\n11\n\n*1\n11\n\n' -i grid -a --ignore-zeros
for head in '2,2\n\n' '2,2\n,\n\n' '2,2\n\n,\n'; do
  gives "$head,*,*\n,.,.\n" '**\n22\n\n' -i grid -a
done
gives '2,2\n\n*,*\n*,*\n' '**\n**\n\n' -i grid -a
refused '2,2\n\nBoard:\n,x\n' "4:1: $no_size"
refused '2 2\n\n*\n..\n' "3:1: this row has 1 cell instead of 2
$size"

mixed='an empty field or a quoted space is a cell only if all rows of the board are written so, with no other sign for a safe cell'
refused '["*. ", ".. "]' "1:3: $mixed"
refused '["c.*", "   ", "..*"]' "1:7: $mixed"
refused '2,3\n*,,*\n.,.,.\n' "3:1: $mixed"
refused '[""]' '1:1: this row has no cells'
refused '[" ", "*", " "]' '1:8: these strings may be one row or one column; give each row brackets of its own, within a list'
refused '["  *",\n    "]' "2:6: ']' cannot stand here; write each row as all its cells in one pair of brackets"
refused '[[1, ""], ["", 1]]' "1:3: with --input=digits, a space or an empty string is no cell; write it as '.'" digits
refused "$(repeat 32768 ,)*\n" '1:1: the row is too long; a side of the board is at most 32768'

# Seeded sheets, cut off, padded and with stray characters: see tests/fuzz/sheets.h.
run 0 random-sheets 1 2000
holds out '2000 hold\n'
