#!/bin/sh
# The longest rows and columns, and numbers of four and five digits.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

{
  repeat 5 "c$(repeat 4681 '.....*.')\n"
  text '\nc.\n'
  repeat 4681 '..\n..\n..\n..\n..\n.*\n..\n'
  echo
} >grids
oracle json <grids >right
text '1200 4\n1200 1200\n999 1000\n1000 64\n65 1199\n1100 1001\n' >square
oracle judge <square >square.right

for MINE_REVEAL_PORTABLE in '' 1; do
  export MINE_REVEAL_PORTABLE
  run 0 mine-reveal -i grid -f json <grids
  same right out
  run 0 mine-reveal square
  same square.right out
  gives '10001 2\n9999 10\n10001 10000\n10001 10000\n' 'oops!\n\n'
done

says 1 '32769 0\n1 1\n' '' '1:1: a side of the board must be from 1 to 32768, not 32769'
repeat 32769 . | run 1 mine-reveal -i grid -a
holds err 'mine-reveal: -:1:32769: the row is too long; a side of the board is at most 32768\n'
{ repeat 32760 '0 '; repeat 30 0; } | run 1 mine-reveal -i digits -a
mentions err '-:1:65529: the row is too long'
{ repeat 32766 '0 '; echo 000; } | run 1 mine-reveal -i digits -a
mentions err '-:1:65535: the row is too long'
{ repeat 40000 a; echo :; } | run 1 mine-reveal -i grid -a
mentions err "-:1:1: 'a' is not a cell"
repeat 32769 '.\n' | run 1 mine-reveal -i grid -a
holds err 'mine-reveal: -:32769:1: too many rows; a side of the board is at most 32768\n'

# What never ends is refused without waiting for its end.
for piece in 9 0 x; do
  { text '1 '; forever $piece; } | run 1 mine-reveal
  { text '1 '; forever $piece; } | run 1 mine-reveal --strict
  forever $piece | run 1 mine-reveal -i grid
done
