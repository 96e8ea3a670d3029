#!/bin/sh
# Seeded boards and mazes against the oracle, with both sets of kernels.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

cases squares 1 >squares
oracle judge <squares >squares.right
awk '{ printf "%s\r\n", $0 }' squares >crlf
sed 's/$/ /' squares >spaced
sed 's/^\(.*\) \(.*\)$/("\1";	\2)/' squares | tr '\n' '\r' >punctuated
sed G squares >double-spaced
{ tr '\n' ' ' <squares; echo; } >one-line
sed 's/.$/& # 1, 2/' squares >commented
# A no-break space keeps every line from the fast scan.
sed "s/.\$/&$(text '\302\240')/" squares >general

cases rectangles 2 >grids
for mode in grid all json; do
  oracle $mode <grids >$mode.right
done

for MINE_REVEAL_PORTABLE in '' 1; do
  export MINE_REVEAL_PORTABLE
  for file in squares crlf spaced punctuated double-spaced one-line commented general; do
    run 0 mine-reveal $file
    same squares.right out
    holds err ''
  done
  run 0 mine-reveal -i grid grids
  same grid.right out
  run 0 mine-reveal -i grid --all grids
  same all.right out
  run 0 mine-reveal -i grid -f json <grids
  same json.right out
done
