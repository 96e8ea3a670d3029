#!/bin/sh
# Matrices of 0 and 1, solved boards, and reading back what --all writes.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

board () { gives "$1" '1*1\n111\n\n' -i digits -a; }
board '[[0. 1. 0.]\n [0. 0. 0.]]\n'
board '0.0,1.0,0.0\n0.0,0.0,0.0\n'
board '[[ 1 -1  1]\n [ 1  1  1]]\n'
board '[[ 1. -1.  1.]\n [ 1.  1.  1.]]\n'
board 'array([[0, 1, 0],\n       [0, 0, 0]], dtype=int8)\n'
board "tensor([[0, 1, 0], [0, 0, 0]], device='cuda:0')\n"
savetxt () { echo "$1" | sed 's/[019]/&.000000000000000000e+00/g; s|/|\\n|g'; }
board "$(savetxt '0 1 0/0 0 0/')"
board "$(savetxt '1,-1,1/1,1,1/')"
gives "$(savetxt '1/0/')" '*\n1\n\n' -i digits -a
board '2 3\n191\n111\n0 0\n'
gives '1*1\n1c1\n' '...\n.1.\n\n' -i digits
gives '10\n0c\n' '..\n.1\n\n' -i digits

# Numbers are a size only where they could not be the first row.
gives '1 0\n0 0\n' '*1\n11\n\n' -i digits -a
gives '1\n0\n' '*\n1\n\n' -i digits -a
gives '2 2\n10\n00\n1 3\n000\n0 0\n' '*1\n11\n\n000\n\n' -i digits -a
gives "10 3\n$(repeat 10 '000\\n')" "$(repeat 10 '000\\n')\n" -i digits -a
gives '2 2\n1 0\n0 0\n\n1 3\n\n0 0 0\n' '*1\n11\n\n000\n\n' -i digits -a
gives '2 2\n* *\n' '22\n**\n\n' -i digits -a
gives '0 0\n\n0\n' '00\n\n0\n\n' -i digits -a

# One or two numbers alone are a size.  Blank lines, labels and fences may stand
# under it.
for size in '9 9' 9 10 '10 10' '11 19' 3 '1 1' '2 9' '9 1' '1 9' 19; do
  rows=$(repeat "${size% *}" "$(repeat "${size#* }" 0)\\\\n")
  gives "$size\n\n$rows$size\n\n\n$rows" "$rows\n$rows\n" -i digits -a
  gives "0\nCase 2:\n$size\n\nBoard:\n\`\`\`\n$rows" "0\n\n$rows\n" -i digits -a
done
# They are a board if they start with 0, are too large, or are in brackets.
gives '010\n\n110000\n\n[1, 0]\n' '1*1\n\n**1000\n\n*1\n\n' -i digits -a

refused () { says 1 "$1" "${3-}" "$2" -i digits -a; }
unknown='this board shows no mine and is no matrix of 0 and 1, so its mines are unknown; to write them, use --all'
refused '01.\n01.\n' "1:1: $unknown"
refused '020\n000\n' '1:2: this digit is neither 0 nor 1, but the board shows no mine for it to count'
size='note: this line gives the size of the board, rows first:'
refused '2 9\nBoard:\n000000000\n' "4:1: the board ends after only 1 row
1:1: $size 2x9"
refused "10\n\n$(repeat 11 '0000000001\\n')" "13:1: this row is one too many
1:1: $size 10x10"
refused '1 0\n' '1:1: no board follows these numbers
1:1: note: one or two numbers alone are a size; put a matrix of one row in brackets'
# Only the line below "10" shows that it is no size.
refused '2\n01\n00\n10\n00\n' "4:1: this row is one too many
1:1: $size 2x2
1:1: note: the answers already written for the input from here on may be wrong" '1*\n11\n\n'
refused '1*1\n121\n' '2:2: the cell at row 2, column 2 shows 2, but its count of mines is 1'
refused '1, *, 1\n1, 1, .\n' '2:7: the cell at row 2, column 3 shows 0, but its count of mines is 1'
refused '[[\n 9,\n 1,\n 1\n]]' '4:2: the cell at row 1, column 3 shows 1, but its count of mines is 0'
refused '1 3\n010\n000\n' "3:1: this row is one too many
1:1: $size 1x3"
touch='note: if these two numbers are a touch, give it with --touch instead'
refused '1 3\n010\n1 1\n' "3:1: no board follows these numbers
3:1: $touch" '1*1\n\n'
refused '0100\n0010\n1 4\n' "3:5: this row has 2 cells instead of 4
3:1: $touch"
refused '0 1 0\n0 0\n' '2:5: this row has 2 cells instead of 3
1:1: note: the first row of the board sets its width'
refused '1\n3 4\n0100\n' '2:3: this row has 2 cells instead of 1
1:1: note: this line gives the size of the board, rows first: 1x1'
refused ',1,0\n0,0,0\n' '2:1: the cells of a row must all be side by side, or all be spaced alike; a space is no cell, nor is an empty field beside a safe sign'
refused '2\n\n010\n000\n' "3:3: this row has 3 cells instead of 2
1:1: $size 2x2"
refused '3 1\n1 1\n3 3\n0 0\n' "2:3: this row has 2 cells instead of 1
2:3: note: this file can be read with --input=judge"

refused '"1,0","0,0"\n"0,0","0,0"\n' '1:3: a comma in quotes separates nothing; give each cell or number a field of its own, and save numbers with a decimal point'
board '"1, easy",,\n"0","1","0"\n"0","0","0"\n'
board '"[[0,1,0],[0,0,0]]",\n'

# A number that is no cell is named.  A space within a packed row is not.
not_a_cell='is not a cell; where cells are spaced, each is one digit or -1'
refused '0,1,0\n0,11,0\n' "2:3: '11' $not_a_cell"
refused '0 1 0\n0 -2 0\n' "2:3: '-2' $not_a_cell"
refused '0.5\t0\n0\t0\n' "1:1: '0.5' $not_a_cell"
refused '[[0, 1], [255, 0]]' "1:11: '255' $not_a_cell"
for matrix in '01000\n0 10 00\n' '01 00\n0000\n' '1* 1\n111\n'; do
  text "$matrix" | run 1 mine-reveal -i digits -a
  mentions err 'or all be spaced alike'
done

# A sheet with 1 for its mines gets advice that works.
ones="beside digits, an empty field is no cell; fill in zeros and use --input=digits, or write 'X' for each mine and use --input=grid"
for format in digits grid; do
  says 1 '3,3\n,1,\n,,\n1,,\n' '' "2:2: $ones" -i $format -a
  says 1 '3;3\n;;\n1;;1\n' '' "3:1: $ones" -i $format -a
  says 1 '1\t\t1\n\t1\t\n' '' "2:2: $ones" -i $format -a
done
board '2,3\n0,1,0\n0,0,0\n'
gives '2,3\n,X,\n,,\n' '1*1\n111\n\n' -i grid -a
refused '2,3\n1,1\n0,0,0\n' "2:5: this row has 2 cells instead of 3
1:1: $size 2x3"

# An object is told from an array in curly brackets.
object="this is an object, and not an array; take the array out, as 'jq .board' does for the key \"board\""
for json in '{"board": [[0, 1]]}' '{\n  "mines": [\n    [0, 1]\n  ]\n}\n' "{'x': 1}"; do
  refused "$json" "1:1: $object"
done
refused '{"010", "0Q0"}' "1:10: '0Q0' is not a cell; write '.' for a safe cell and '*' for a mine, or end a label with ':'"
if command -v jq >/dev/null; then
  board "$(echo '{"board": [[0, 1, 0], [0, 0, 0]]}' | jq .board)"
fi

# What pandas writes by default, and without its index.
for table in ',0,1,2\n0,0,1,0\n' '0,1,2\n0,1,0\n' ',0,1\n0,0,1\n' '\t0\t1\t2\n0\t.\t*\t.\n' \
  "0,1,2,3,4,5,6,7,8,9,10\\n$(repeat 10 0,)1\\n"; do
  for format in grid digits; do
    text "$table" | run 1 mine-reveal -i $format -a
    mentions err 'note: this line looks like a header of column numbers'
  done
done
for table in '0,1,0\n0,1\n' ',0,1\n,0,0\n\n0,1,0\n0,1\n' '0,1\n0,2\n'; do
  text "$table" | run 1 mine-reveal -i digits -a
  ! grep header err || fail "$table has no header"
done

# The hint also comes for a file that is too long to be tried whole.
repeat 300 '0 1 0 0 0 0 0 1 0 0\n' | run 1 mine-reveal
mentions err 'note: this file can be read with --input=digits'

# Seeded round trips: every board, solved and as a matrix, is read back whole.
for seed in 9 10; do
  { cases every-rectangle | head -n 20000 | sed -n '1,/^$/d; p' | sed '$d'; echo; cases rectangles $seed; } |
    awk -v RS= '{ print "Board:\n" $0 }' | mine-reveal -i grid --all >solved
  tr '0-8*' '0000000001' <solved | awk -v RS= '{ print NF, length ($1) "\n\n" $0 }' >matrix
  for MINE_REVEAL_PORTABLE in '' 1; do
    export MINE_REVEAL_PORTABLE
    for file in solved matrix; do
      run 0 mine-reveal -i digits --all $file
      same solved out
      holds err ''
    done
  done
done
mine-judge generate --seed=9 --cases=500 --size=1-9 | mine-reveal --all >solved
run 0 mine-reveal -i digits --all solved
same solved out
holds err ''
mine-reveal --all --case=2 sample | run 0 mine-reveal -i digits -t 5,5
sed 1,2d answer >right
same right out
