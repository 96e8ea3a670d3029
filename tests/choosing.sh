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

# Cases are numbered across files, and nothing after the chosen one is read.
run 0 mine-reveal --case=3 sample sample absent
holds out 'oops!\n\n'
forever '1 0 1 1\n' | run 0 mine-reveal --case=1000
holds out '0\n\n'
gives '.\n\nc\n\n?' '0\n\n' -i grid --case=2
run 1 mine-reveal --case=3 sample
holds out ''
holds err 'mine-reveal: there is no case 3; the number of cases is 2\n'
