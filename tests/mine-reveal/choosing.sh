#!/bin/sh
# --touch, --all and --case.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

wall='..*...\n..*...\n'
gives "$wall" '02.200\n02.200\n\n' -i grid -t 1,1 --touch=2,6
gives "$wall" '02....\n02....\n\n' -i grid -t 1,1 -t 2,1 -t 1,2
gives "$wall" 'oops!\n\n' -i grid -t 1,1 -t 2,3 -t 2,6
gives "$wall" '02*200\n02*200\n\n' -i grid --all
gives '2 1\n1 1\n1 1\n' '..\n.1\n\n' -t 2,2
gives '2 1\n1 1\n1 1\n' '*1\n11\n\n' -a
says 1 "$wall" '' '1:1: the touch at row 3, column 1 is off the 2x6 board' -i grid -t 1,3 -t 3,1
says 1 '2 0 1 1\n1 0 1 1\n2 0 1 1\n' '00\n00\n\n' '2:1: the touch at row 1, column 2 is off the 1x1 board' -t 1,2

# Cases are numbered across files.
run 0 mine-reveal --case=3 sample sample
holds out 'oops!\n\n'
gives '..\n\nc\n\n...' '0\n\n' -i grid --case=2
run 1 mine-reveal --case=3 sample
holds out ''
holds err 'mine-reveal: there is no case 3; the number of cases is 2\n'

# The input after the chosen cases is checked too.  Here M is one too small.
text '3 1\n1 1\n3 3\n2 2\n\n0 0\n' >slip
run 1 mine-reveal slip
mv err without-case
run 1 mine-reveal --case=1 slip
same without-case err
run 2 mine-reveal --case=1 sample absent
holds out 'oops!\n\n'

# Lists, as cut takes them.  Case K is an empty board of side K.
awk 'BEGIN { while (side++ < 6) print side, 0, 1, 1 }' >six
chooses ()
{
  run 0 mine-reveal -f json --case="$1" six
  sed 's/.*"rows":\([0-9]*\).*/\1/' out | paste -s -d ' ' - >chosen
  holds chosen "$2\n"
}
chooses 2-3,5- '2 3 5 6'
chooses -2,6 '1 2 6'
chooses 4,1-5,2,3-3 '1 2 3 4 5'
chooses "$(text '5\n2\n')" '2 5'
for list in 1,7 1-7 1,7-; do
  run 1 mine-reveal --case=$list six
  holds err 'mine-reveal: there is no case 7; the number of cases is 6\n'
done
says 1 '1 0 1 1\n1 0 1 1\n' '' '2:1: this is a second case, but a picture shows only one; choose it with --case' -f svg --case=1-
