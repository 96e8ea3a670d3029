#!/bin/sh
# Every board up to 4x4, with every touch, against the oracle.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

cases every-square >in
oracle judge <in >right
# Half of all touches hit a mine: 1 + 32 + 2304 + 524288.
test "$(grep -c oops right)" = 526625 || fail 'the cases are not all there'
run 0 mine-reveal in
same right out

cases every-rectangle >in
oracle json <in >right
run 0 mine-reveal -i grid -f json <in
same right out
