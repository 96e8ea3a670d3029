#!/bin/sh
# check tells a wrong cell from a wrong layout, and explains either.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

# verdict STATUS REPORT: the output on standard input gets this report.
verdict ()
{
  run "$1" mine-judge check "$given" -
  holds out "$2\n"
}
layout () { verdict 1 "Wrong layout, though every cell is right.\n$1"; }
wrong () { verdict 1 "Wrong answer.\n$1"; }
why () { run 1 mine-judge check "$given" -; sed -n 2,3p out >why; holds why "$1\n"; }

given=sample
verdict 0 'Accepted.' <answer
awk '{ printf "%s\r\n", $0 }' answer | verdict 0 'Accepted.'

sed 's/000012/000011/; s/^11101/1110/' answer | wrong "Case 2, row 7, column 6: expected '2', but found '1'.
2 mines border this cell, at (row, column):
  (7, 7) (8, 6)
Expected on the left, found on the right:
      1 2 3 4 5 6 7 8 9       1 2 3 4 5 6 7 8 9
   5  . . 1 0 0 0 1 . .    5  . . 1 0 0 0 1 . .
   6  1 1 1 0 0 1 1 . .    6  1 1 1 0 0 1 1 . .
   7  0 0 0 0 1[2]. . .    7  0 0 0 0 1[1]. . .
   8  1 1 1 0 1 . . . .    8  1 1 1 0 . . . .  
   9  . . 1 0 1 . . . .    9  . . 1 0 1 . . . .
Line 9 of the output is: 000011..."
sed '5s/1/./' answer | why "Case 2, row 3, column 3: expected '1', but found '.'.
This cell is open, because it borders the zero at row 4, column 4."
sed '7s/000/0.0/' answer | why "Case 2, row 5, column 5: expected '0', but found '.'.
This cell is open, because it is the one that was touched."
sed '6s/0/1/' answer | why "Case 2, row 4, column 4: expected '0', but found '1'.
No mine borders this cell."
sed '3s/^./0/' answer | why "Case 2, row 1, column 1: expected '.', but found '0'.
This cell stays closed: it was not touched, and borders no open zero."
sed '4s/^.../..*/' answer | why "Case 2, row 2, column 3: expected '.', but found '*'.
This cell stays closed, because it is a mine."
text 'oops!\n\n\000\377' | why 'Case 2, row 1: the line has bytes that are not text.
Perhaps they are a character in another encoding, or come from an unset cell.'
tr 12 '\001\002' <answer | why "Case 2, row 3: the line has bytes that are not text.
One is the count itself; to print a count as a character, add '0' to it."

lost="Case 1: expected 'oops!', because the touch at row 1, column 5 is on a mine."
is='of the output is:'
sed '1s/o/O/' answer | wrong "$lost\nLine 1 $is Oops!"
sed 's/!//' answer | wrong "$lost\nLine 1 $is oops"
text 'oops!\n\noops!\n\n' | wrong "Case 2: expected the board, because the touch at row 5, column 5 is safe.
Line 3 $is oops!"
sed '4s/.$//' answer | wrong "Case 2, row 2: expected 9 cells, but found 8.\nLine 4 $is ........"
sed '11s/$/./' answer | wrong "Case 2, row 9: expected 9 cells, but found 10.\nLine 11 $is ..101....."
sed '3s/^/Board: /' answer | wrong "Case 2, row 1: a row is only digits and dots; print no prompts or labels.
Line 3 $is Board: ........."
sed '1s/$/\
done/; 2d; 3s/./1/' answer | wrong "Case 1: its answer goes on where a blank line should end it.\nLine 2 $is done"
{ sed 11d answer; cat answer; } | wrong "Case 2, row 9: the row is missing.\nLine 12 $is oops!"
{ text '\357\273\277'; cat answer; } |
  wrong 'The output starts with a byte order mark; it must be plain ASCII.'
wrong 'There is no output.' </dev/null
head -n 2 answer | wrong 'The output ends before the answer to case 2.'
head -n 5 answer | wrong 'The output ends in the middle of the answer to case 2.'
{ cat answer; forever 'more\n'; } | wrong "The output goes on after the answer to the last case.\nLine 13 $is more"

# A line is extra if the right row follows, however much it looks like one.
for line in '1 1' 'Case 2:' 111111111; do
  awk -v line="$line" 'NR == 3 { print line } 1' answer | wrong "Case 2: there is an extra line.  Print only the answer; debugging output
can go to standard error.\nLine 3 $is $line"
done

sed '$d' answer | layout "Line 12 of the output must be blank: a blank line follows every case, also\n'oops!' and the last."
sed '5s/$/ /' answer | layout 'Line 5 of the output has a space, a tab or a stray CR; the format has none.'
tr -d '\n' <answer | layout "Line 1 of the output lacks a newline after its last cell or 'oops!'."
{ echo; cat answer; } | layout 'Line 1 of the output is a blank line too many.'
{ cat answer; forever '\n\n\n\n\n\n\n\n'; } | layout 'Line 13 of the output is a blank line too many.'
fold -w 5 answer | layout 'Line 3 of the output ends in the middle of a row.'

# A wrong cell outweighs a fault of layout before it.
sed '1s/$/ /; 6s/0/1/' answer | why "Case 2, row 4, column 4: expected '0', but found '1'.
No mine borders this cell."

lenient () { run "$1" mine-judge check --lenient sample -; }
{ text '\357\273\277\n'; awk '{ print $0 " \n" }' answer; } | lenient 0
grep . answer | lenient 0
text "$(cat answer)" | lenient 0
sed '5s/12/1 2/' answer | lenient 1
paste -s -d ' ' answer | lenient 1
sed 's/000012/000011/' answer | lenient 1

cases squares 4 >squares
given=squares
oracle judge <squares | verdict 0 'Accepted.'
