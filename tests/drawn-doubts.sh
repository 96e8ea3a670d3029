#!/bin/sh
# A drawn board that may mean something else gets a warning, and no other does.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

warns () { text "$2" | run 0 mine-reveal -a -i "$1"; holds err "mine-reveal: -:$3\n"; }
silent () { text "$2" | run 0 mine-reveal -a -i "$1"; holds err ''; }

gaps="spaces and commas only separate cells; if they stand for safe cells here, write those as '.'"
warns grid '   \n * \n   \n' "2:2: warning: $gaps"
warns grid '*,\n,*\n' "1:1: warning: $gaps"
warns grid '[["*", ""], [" ", "*"]]' "1:4: warning: $gaps"
warns digits '1,\n,1\n' "1:1: warning: $gaps"
warns digits '1*1 \n111 \n' "1:1: warning: $gaps"
says 1 '* *\n * \n' '' "2:3: this row has 1 cell instead of 2
2:2: note: $gaps" -i grid -a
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

label="warning: this line looks like a row, but is skipped as a label because it ends in ':'"
warns grid '.*.\n...:\n' "2:1: $label"
warns grid '***:\n...\n' "1:1: $label"
warns digits '010\n000:\n' "2:1: $label"
silent grid '#1:\n...\n12:\n..\nE:\n..\n'
warns grid 'Case 1:\n' '1:1: warning: the input has only comments or labels, and no case'
