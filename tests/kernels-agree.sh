#!/bin/sh
# Messages and their places are the same on every path through the reader.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

# Spoil one line after another, so that the fault falls at every offset of a
# vector.  A space at the end of each line leaves the fast scan nothing.
mine-judge generate --seed=3 --cases=2 --size=100 --density=0.2 >clean
line=0
for spoiled in '101 5' '5 101' '0 7' '7 07' '7' '7 7 7' '' '7  7' '12345 1' \
  '1 1000' '7 x' ' 7 7' '7 7\r7 7' '-7 7' '7,7' '0 0' '7 7\r\r' '7:7' '7/7'; do
  line=$((line + 2))
  for ending in '\n' '\r\n'; do
    for padding in '' ' '; do
      awk -v line=$line -v spoiled="$spoiled" -v end="$padding$ending" \
        '{ printf "%s%s", NR == line ? spoiled : $0, end }' clean >"in$padding"
    done
    mine-reveal <'in ' >general 2>&1
    mine-reveal <in >tuned 2>&1
    MINE_REVEAL_PORTABLE=1 mine-reveal <in >portable 2>&1
    same general tuned
    same general portable
  done
done
