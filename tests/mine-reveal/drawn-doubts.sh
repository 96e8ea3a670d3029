#!/bin/sh
# A drawn board that may mean something else gets no answer, and no other board
# gets a message.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

# doubted FORMAT INPUT MESSAGES [EARLIER-ANSWERS]
doubted () { says 1 "$2" "${4-}" "$3" -a -i "$1"; }
silent ()
{
  text "$2" | run 0 mine-reveal -a -i "$1"
  holds err ''
}
in_doubt='note: the answers already written for the input from here on may be wrong'

gaps="these spaces may be safe cells, but a space only separates cells; write safe cells as '.'"
doubted grid 'c  \n * \n' "1:1: $gaps"
doubted grid ' *\n* \n' "1:2: $gaps"
silent grid '["* .", ". ."]'
silent grid '[["c","*",],\n["*","*",],\n]\n\n[c, *],\n[*, *],\n'
silent grid '[["c","*"]]'
silent grid 'c *\n* *\n'
doubted digits '1*1 \n111 \n' "1:1: $gaps"
doubted grid '* *\n * \n' "2:3: this row has 1 cell instead of 2
2:2: note: $gaps"
silent grid '**\n**\n'
silent grid '[[true, true], [true, true]]'
silent digits '1 * 1\n1 1 1\n'

double='a new board may start here, or the last may go on; remove the blank lines within a board, or put a label above each'
doubted grid 'c*\n\n..\n' "3:1: $double
1:1: $in_doubt" '1*\n\n'
doubted grid '.*\n..\n\n*.\n' "4:1: $double
1:1: $in_doubt" '1*\n11\n\n'
doubted digits '01\n\n00\n' "3:1: $double
1:1: $in_doubt" '1*\n\n'
doubted grid '[[".*"], [".."]]' "1:12: $double
1:4: $in_doubt" '1*\n\n'
for boards in 'c*\n\n.c\n' '..\n.c\n\nc.\n' '..\n..\n\n..\n..\n' '.*\n\n...\n' 'A:\n.*\nB:\n..\n' '1 2\n.*\n\n1 2\n..\n' '2\n\n.*\n\n..\n' '[[. *]]\n[[. .]]\n'; do
  silent grid "$boards"
done
silent digits '1*\n\n*1\n\n0\n\n*\n'

label="this line is a label, but seems to hold cells; put each row on a line of its own"
doubted grid '.*.\n...:\n' "2:1: $label"
doubted grid '***:\n...\n' "1:1: $label"
doubted digits '010\n000:\n' "2:1: $label"
silent grid '### Board 1:\n.*.\n...\n## Example:\nEME\nEEE\n'
silent digits '3x3 board:\n010\n000\n10x10:\n010\n000\n'
doubted grid '. . .\n. * .#2:\n..\n' "2:1: $label"
silent grid '#1:\n...\n12:\n..\nE:\n..\n'
doubted grid 'Case 1:\n' '1:1: the input has only comments, labels or separators, and no case'
doubted grid '.*..\n..*.Example:\n..\n' "2:1: $label"
doubted digits '0 1 0\n0 0 0Case 2:\n00\n' "2:1: $label"
doubted grid 'true false true\ntrue false falseNext:\n' "2:1: $label"
doubted digits '[0,1,0]\n[0,0,0]Case 2:\n' "2:1: $label"
doubted digits 'A: [[0,1],[0,0]]B:\n[[1]]\n' "1:1: $label"
# shellcheck disable=SC2016
doubted grid '```.*..\n....\n```\n' "1:1: $label"
# shellcheck disable=SC2016
silent grid '```text\nEME\nEEE\n```\nExample 2:\nEEE\nEEM\n'
doubted digits '0100\n001:\n0000\n' "2:1: $label"
doubted grid '....\n.*:\n....\n' "2:1: $label"
doubted digits '0 -1\n0 -1Case 2:\n' "2:1: $label"
doubted digits '011\n01*Case 2:\n' "2:1: $label"
doubted grid '...\n###Field:\n' "2:1: $label"
doubted grid '.\n*Case 2:\n' "2:1: $label"
doubted grid 'A: [".*", ".."]B:\n...\n' "1:1: $label"
doubted grid "$(repeat 70 .)\\n$(repeat 69 .)*Example:\\n" "2:1: $label"
doubted digits '```[0,1],[0,0]]\n[[0,0,0]]\n' "1:1: $label"
silent grid '[\nCase 1:\n.*\n..\n(```\n.*\n..\n'

# Ordinary labels, beside boards of each width and form, with mines and without.
for name in 'Case 1' 'Ex. 1' '1. Example' '10 mines' 'boards["10"]' 'set2["10"]["1"]' '### Case 1' '3x3' \
  '#1' 'Mines' '1.1.1' '(1) Easy' '[1] 9x9' '0-based' 'True or false' '1' '10' 'E' 'C'; do
  for cells in 'grid . *' 'grid . .' 'grid E M' 'digits 0 1' 'digits 0 0'; do
    # shellcheck disable=SC2086
    (set -f; set -- $cells
     for width in 4 5 6 9; do
       row=$3$(repeat $((width - 1)) "$2")
       spaced=$(echo "$row" | sed 's/./& /g')
       printf '%s:\n%s\n%s\n' "$name" "$row" "$row" "$name" "$spaced" "$spaced" "$name" "[$spaced]" "[$spaced]"
     done | run 0 mine-reveal -a -i "$1")
    holds err ''
  done
done
silent grid 'Case 1:\nc\n# Case 2:\n.\n## Case 3:\nc.\n..\n### Case 4:\n...\n...\n'

spaces="this line of spaces may be a row; write safe cells as '.', or remove it"
doubted grid '.*.\n...\n   \n*..\n...\n' "3:1: $spaces"
doubted grid '     \n. * .\n. . .\n' "1:1: $spaces"
doubted grid 'c*  \n    \n' "2:1: $spaces"
doubted grid '   \n   \n' "2:1: $spaces"
silent grid '    .*..\n    ....\n    \n    ....\n    ...*\n \n'

# Tabs may leave fields empty, or only align.
fields='the empty fields of this board may be cells; write them out, or remove them'
for board in 'false\ttrue\t\tfalse\nfalse\tfalse\tfalse\n' '0\t1\t0\n\t0\t0\t0\n' '0\t\t1\t\t0\n0\t\t0\t\t0\n' '0\t1\t0\t\n0\t0\t\t0\n'; do
  doubted digits "$board" "1:1: $fields"
done
says 1 '0\t1\t0\n0\t\t0\n' '' "2:7: this row has 2 cells instead of 3
2:1: note: $fields" -a -i digits
says 1 '0\t\t0\n0\t1\t0\n' '' "2:5: this row has 3 cells instead of 2
1:1: note: $fields" -a -i digits

signs="use only one, and write a safe cell as '.'"
doubted grid 'XX*\nXXX\n' "1:1: this board has two signs for a mine, '*' and 'X'; $signs"
doubted grid '..#\nM..\n' "1:1: this board has two signs for a mine, '#' and 'M'; $signs"
silent grid 'Xx\n!X\n\n**\n..\n'

doubted grid '.*.\n...\n\n-----\n' '4:1: a line of dashes is no board; put a blank line or a label between boards' '1*1\n111\n\n'
silent grid '--\n--\n\n1 3\n---\n'

folded='the cells in these brackets may be one row or several; give each row brackets of its own'
doubted digits '{0,1,0, 0,0,0}\n' "1:2: $folded"
doubted digits '[0 1 0\n 0 0\n 0 0 1]\n' "1:2: $folded"
silent digits '[[ 0 -1  0 -1]]\n'
doubted digits '[0 1 0\n 0 0 0]\n' "1:2: $folded"
doubted digits '{\n  0, 1,\n  0, 0,\n};\n' "2:3: $folded"
silent digits '[[0 1 0\n  0 0]]\n[[\n 0,\n 1\n]]\n[[0 1\n 0 0]\n [0 0\n 0 0]]\n'

numbers='these numbers may not be a board; if they are a count or a size, remove them, and if they are a touch, use --touch'
doubted digits '010\n000\n\n0 1\n\n000\n100\n' "4:1: $numbers" '1*1\n111\n\n'
doubted digits '[[0,1,0],[0,0,0]]\n[0,0]\n' "2:2: $numbers" '1*1\n111\n\n'
doubted digits '[[0,1,0]], 0, 1\n' "1:12: $numbers" '1*1\n\n'
doubted digits 'board:\n[[0,1],[0,0]]\nclick:\n[1,1]\n' "4:2: $numbers" '1*\n11\n\n'
silent digits '00\n\n1*1\n111\n\n0\n\n1 2\n01\n\n000\n000\nLast:\n010\nA:\n0 1 0\nB:\n000\n000\nC:\n1011001110\nD:\n[[1,1]]\n'

cells='each pair of brackets on these lines may be a row or a cell; write a cell as one character, without brackets'
doubted grid '[M..][...]\n[...][M..]\n' "1:2: $cells"
doubted digits '[0,1], [0,0], [0,0]\n[1,0], [0,0]\n' "1:2: $cells"
silent digits '[0,1], [0,0]\n\n[1,0], [0,0]\n[0,0]\n\n[[0,1], [0,0],\n [1,0], [0,0]]\n'

# A list of rows is a board of its own, and a row beside it is no part of it.
doubted digits '[1,1]\n[[0,1],[0,0]]\n' "1:2: $numbers
1:2: $in_doubt" '**\n\n'
doubted digits '([[0,1],[0,0]], [1,1])\n' "1:18: $numbers" '1*\n11\n\n'
silent digits '01\n00\n[[1,0],[0,0]]\n[[[0,1]], [[1,1]]]\n'
holds out '1*\n11\n\n*1\n11\n\n1*\n\n**\n\n'

# A note blames what shows.
for header in '# board 1' '#size 2' '# example' '# true mines' '# \346\243\213\347\233\230'; do
  text "0 1\n0 0\n$header\n" | run 1 mine-reveal -a -i digits
  mentions err "3:1: note: drawn boards have no comments, since '#' is a mine"
done
for typo in '#.q.' '# q .' '#q#' '.# board'; do
  text "$typo\n" | run 1 mine-reveal -a -i grid
  ! grep note err || fail "$typo gets a note"
done
says 1 '[[!,0,1]]\n' '' "1:5: the cell at row 1, column 2 shows 0, but its count of mines is 1
1:3: note: '!' shows a mine, so the digits are read as counts; in a matrix of 0 and 1, write it as 1 and use --touch" -i digits
says 1 '!01*\n' '' '1:2: the cell at row 1, column 2 shows 0, but its count of mines is 1' -i digits
says 1 '0100\n000\n' '' '2:4: this row has 3 cells instead of 4
1:1: note: the first row of the board sets its width' -a -i digits
says 1 '0 1 0\n0 0 0\n2 2\n' '' '3:5: this row has 2 cells instead of 3
3:1: note: if these two numbers are a touch, give it with --touch instead' -a -i digits
says 1 '[["E","E","E"],["Ex,"E","M"]]' '' '1:20: this row has 2 cells instead of 3
1:4: note: the first row of the board sets its width' -a -i grid
