#!/bin/sh
# --convert writes cases that read back to the same answers.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

run 0 mine-reveal --convert=judge "$inputs/csv-excel.in"
same sample out
gives '2 2\n2 1\n1 2\n2 1\n1 0\n1 1\n' '.*\n!.\n\nc\n\n' --convert=grid
gives '#.\n' '1 2\n*.\n\n' -i grid --convert=grid
gives '..*\n' 'cc*\n\n' -i grid --convert=grid -t 1,2 -t 1,1
gives '.*\n*.\n' '2 2\n1 2\n2 1\n2 2\n\n0 0\n' -i grid --convert=judge -t 2,2

cases squares 5 >squares
oracle judge <squares >right
mine-reveal --convert=grid squares >grids
run 0 mine-reveal -i grid grids
same right out
mine-reveal --convert=judge squares >direct
run 0 mine-reveal -i grid --convert=judge grids
same direct out
run 0 mine-reveal direct
same right out

cases rectangles 6 | tr '!' '*' >grids
run 0 mine-reveal -i grid --convert=grid grids
grep -v '^[0-9]' out >without-sizes
same grids without-sizes

# A board of one row gets a size wherever it could pass for part of another.
for first in '.*' 'c*' '.*\n..' 'c*\n..'; do
  for second in '*.' '*c' '*.\n..' '*c\n..'; do
    text "A:\n$first\nB:\n$second\nC:\n$first\n" >labelled
    mine-reveal -i grid --all labelled >right
    mine-reveal -i grid --convert=grid labelled | run 0 mine-reveal -i grid --all
    same right out
    holds err ''
  done
done

# One "0 0" for all files, and none after an error.
mine-reveal --convert=judge sample sample >joined
run 0 mine-judge validate joined
run 2 mine-reveal --convert=judge absent sample
sed '$d' sample >unfinished
same unfinished out

says 1 'c.\n' '' '1:1: the board is not square, so it cannot be written as judge input' -i grid --convert=judge
for board in '.\n' 'c.\n.c\n'; do
  says 1 "$board" '' '1:1: judge input needs exactly one touch a case; give one with --touch' -i grid --convert=judge
done
says 1 'c!\n' '' '1:1: one of several touches hits a mine, and a grid cannot keep their order' -i grid --convert=grid
