#!/bin/sh
# A drawn board that may mean something else gets a warning, and no other does.
# With --strict, that warning is an error, and all else reads the same.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

warns ()
{
  text "$2" | run 1 mine-reveal -a -i "$1" --strict
  holds err "mine-reveal: -:${3%%warning: *}${3#*warning: }\n"
  text "$2" | run 0 mine-reveal -a -i "$1"
  holds err "mine-reveal: -:$3\n"
}
silent ()
{
  text "$2" | mine-reveal -a -i "$1" --strict >strict 2>&1 || fail "$2: $(cat strict)"
  text "$2" | run 0 mine-reveal -a -i "$1"
  holds err ''
  same out strict
}

gaps="spaces and commas only separate cells; if they stand for safe cells here, write those as '.'"
warns grid '   \n * \n   \n' "2:2: warning: $gaps"
warns grid 'c  \n * \n' "1:1: warning: $gaps"
warns grid ',,,\n,c,*,\n,*,*,\n' "2:2: warning: $gaps"
warns grid 'c\t*\t\n*\t*\t\n' "1:1: warning: $gaps"
warns grid '[["c",""],["*",""]]' "1:4: warning: $gaps"
warns grid '["*. ", ".. "]' "1:3: warning: $gaps"
warns grid '["c.*", "   ", "..*"]' "1:3: warning: $gaps"
warns grid '["c.*", "..*", "   "]' "1:14: warning: $gaps"
silent grid '["* .", ". ."]'
silent grid '[["c","*",],\n["*","*",],\n]\n\n[c, *],\n[*, *],\n'
silent grid '[["c","*"]]'
silent grid 'c *\n* *\n'
warns grid '*,\n,*\n' "1:1: warning: $gaps"
warns grid '[["*", ""], [" ", "*"]]' "1:4: warning: $gaps"
warns digits '1,\n,1\n' "1:1: warning: $gaps"
warns digits '1*1 \n111 \n' "1:1: warning: $gaps"
says 1 '* *\n * \n' '' "2:3: this row has 1 cell instead of 2
2:2: note: $gaps" -i grid -a
says 1 '[[" ", "*"], [" ", " "]]' '' "1:23: this row has no cells
1:23: note: $gaps" -i grid -a
says 1 '[["", ""], ["", "*"]]' '' "1:9: this row has no cells
1:9: note: $gaps" -i grid -a
silent grid '**\n**\n'
silent grid '[[true, true], [true, true]]'
silent digits '1 * 1\n1 1 1\n'

double='warning: a new board starts here, because a blank line is above it; if the rows are one board, remove the blank lines'
warns grid 'c*\n\n..\n' "3:1: $double"
warns grid '.*\n..\n\n*.\n' "4:1: $double"
warns digits '01\n\n00\n' "3:1: $double"
warns grid '[[".*"], [".."]]' "1:12: $double"
for boards in 'c*\n\n.c\n' '..\n.c\n\nc.\n' '..\n..\n\n..\n..\n' '.*\n\n...\n' 'A:\n.*\nB:\n..\n' '1 2\n.*\n\n1 2\n..\n' '2\n\n.*\n\n..\n' '[[. *]]\n[[. .]]\n'; do
  silent grid "$boards"
done
silent digits '1*\n\n*1\n\n0\n\n*\n'

label="warning: this line is skipped as a label, but seems to hold cells; put each row on a line of its own"
warns grid '.*.\n...:\n' "2:1: $label"
warns grid '***:\n...\n' "1:1: $label"
warns digits '010\n000:\n' "2:1: $label"
silent grid '### Board 1:\n.*.\n...\n## Example:\nEME\nEEE\n'
silent digits '3x3 board:\n010\n000\n10x10:\n010\n000\n'
warns grid '. . .\n. * .#2:\n..\n' "2:1: $label"
silent grid '#1:\n...\n12:\n..\nE:\n..\n'
warns grid 'Case 1:\n' '1:1: warning: the input has only comments or labels, and no case'
warns grid '.*..\n..*.Example:\n..\n' "2:1: $label"
warns digits '0 1 0\n0 0 0Case 2:\n00\n' "2:1: $label"
warns grid 'true false true\ntrue false falseNext:\n' "2:1: $label"
warns digits '[0,1,0]\n[0,0,0]Case 2:\n' "2:1: $label"
warns digits 'A: [[0,1],[0,0]]B:\n[[1]]\n' "1:1: $label"
# shellcheck disable=SC2016
warns grid '```.*..\n....\n```\n' "1:1: $label"
# shellcheck disable=SC2016
silent grid '```text\nEME\nEEE\n```\nExample 2:\nEEE\nEEM\n'
warns digits '0100\n001:\n0000\n' "2:1: $label"
warns grid '....\n.*:\n....\n' "2:1: $label"
warns digits '0 -1\n0 -1Case 2:\n' "2:1: $label"
warns digits '111\n1*1Case 2:\n' "2:1: $label"
warns grid '...\n###Field:\n' "2:1: $label"
warns grid '.\n*Case 2:\n' "2:1: $label"
warns grid 'A: [".*", ".."]B:\n...\n' "1:1: $label"
warns grid "$(repeat 70 .)\\n$(repeat 69 .)*Example:\\n" "2:1: $label"
warns digits '`[0,1],[0,0]]\n[[0,0,0]]\n' "1:1: $label"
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

spaces="warning: this line of spaces is skipped; if they stand for safe cells, write those as '.'"
warns grid '.*.\n...\n   \n*..\n...\n' "3:1: $spaces"
warns grid '     \n. * .\n. . .\n' "1:1: $spaces"
warns grid 'c*  \n    \n' "2:1: $spaces"
warns grid '   \n   \n' "2:1: $spaces"
silent grid '    .*..\n    ....\n    \n    ....\n    ...*\n \n'

# Tabs may leave fields empty, or only align; so they never cost the board.
fields='the empty fields of this board are skipped; if they are cells, write them out'
for board in 'false\ttrue\t\tfalse\nfalse\tfalse\tfalse\n' '0\t1\t0\n\t0\t0\t0\n' '0\t\t1\t\t0\n0\t\t0\t\t0\n' '0\t1\t0\t\n0\t0\t\t0\n'; do
  says 0 "$board" '1*1\n111\n\n' "1:1: warning: $fields" -a -i digits
done
says 1 '0\t1\t0\n0\t\t0\n' '' "2:7: this row has 2 cells instead of 3
2:1: note: $fields" -a -i digits
says 1 '0\t\t0\n0\t1\t0\n' '' "2:5: this row has 3 cells instead of 2
1:1: note: $fields" -a -i digits

signs="warning: this board has two signs for a mine, and none for a closed safe cell; if one of them is meant as that, write it as '.'"
warns grid 'X*X\n#c#\n' "1:1: $signs"
warns grid 'X,X\n#,X\n' "1:1: $signs"
silent grid 'Xx\n!X\n\nX*\n..\n'

folded='warning: the cells in these brackets are read as one row; if they are several, give each row brackets of its own'
warns digits '{0,1,0, 0,0,0}\n' "1:2: $folded"
warns digits '[0 1 0\n 0 0\n 0 0 1]\n' "1:2: $folded"
silent digits '[[ 0 -1  0 -1]]\n'
warns digits '[0 1 0\n 0 0 0]\n' "1:2: $folded"
warns digits '{\n  0, 1,\n  0, 0,\n};\n' "2:3: $folded"
silent digits '[[0 1 0\n  0 0]]\n[[\n 0,\n 1\n]]\n[[0 1\n 0 0]\n [0 0\n 0 0]]\n'

numbers='warning: this is read as a board of one row; if it is a count or a size, remove it, and if it is a touch, use --touch'
warns digits '1\n\n010\n000\n' "1:1: $numbers"
warns digits '010\n000\n\n1 1\n\n000\n100\n' "4:1: $numbers"
warns digits '[[0,1,0],[0,0,0]]\n[0,0]\n' "2:2: $numbers"
warns digits '[[0,1,0]], 1, 1\n' "1:12: $numbers"
silent digits '00\n\n1*1\n111\n\n0\n\n1 2\n01\n\n000\n000\nLast:\n010\nA:\n0 1 0\nB:\n000\n000\nC:\n1011001110\nD:\n[[1,1]]\n'
warns digits 'board:\n[[0,1],[0,0]]\nclick:\n[1,1]\n' "4:2: $numbers"
warns digits 'Boards:\n1\nCase 1:\n010\n000\n' "2:1: $numbers"
warns digits 'Mines:\n10\nCase 1:\n01\n00\n' "2:1: $numbers"

cells='warning: each pair of brackets on these lines is read as a row; if it is a cell, write it as one character, without brackets'
warns grid '[M..][...]\n[...][M..]\n' "1:2: $cells"
warns digits '[0,1], [0,0], [0,0]\n[1,0], [0,0]\n' "1:2: $cells"
silent digits '[0,1], [0,0]\n\n[1,0], [0,0]\n[0,0]\n\n[[0,1], [0,0],\n [1,0], [0,0]]\n'

# A list of rows is a board of its own, and a row beside it is no part of it.
warns digits '[1,1]\n[[0,1],[0,0]]\n' "1:2: $numbers"
holds out '**\n\n1*\n11\n\n'
warns digits '([[0,1],[0,0]], [1,1])\n' "1:18: $numbers"
silent digits '01\n00\n[[1,0],[0,0]]\n[[[0,1]], [[1,1]]]\n'
holds out '1*\n11\n\n*1\n11\n\n1*\n\n**\n\n'

# A note blames what shows.
for header in '# board 1' '#size 2' '# example' '# true mines' '# \346\243\213\347\233\230'; do
  text "0 1\n0 0\n$header\n" | run 1 mine-reveal -a -i digits
  mentions err "3:1: note: drawn boards have no comments, since '#' is a mine"
done
for typo in '#.o.' '# o .' '#o#' '.# board'; do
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
text '3 3 2\n\n010\n' | run 1 mine-reveal -a -i digits
mentions err 'if it is a count or a size, remove it'
says 1 '[["E","E","E"],["Ex,"E","M"]]' '' '1:20: this row has 2 cells instead of 3
1:4: note: the first row of the board sets its width' -a -i grid
