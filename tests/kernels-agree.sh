#!/bin/sh
# Answers, messages, places and statuses are the same on every path.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

# result FILE OPTION...: all that a user sees.
result ()
{
  file=$1
  shift
  mine-reveal "$@" <"$file" 2>&1
  echo "status $?"
}

# agree OPTION...: "in" must give what "slow" does, with both sets of kernels.
agree ()
{
  result slow "$@" >general
  grep -q '^status [01]$' general || fail "$spoiled: $(tail -n 1 general)"
  result in "$@" >tuned
  (export MINE_REVEAL_PORTABLE=1; result in "$@" >portable)
  same general tuned
  same general portable
}

# Spoil one line after another, so that the fault falls at every offset of a
# window.  A no-break space at the end of a line keeps it from the fast scans.
spoil ()
{
  awk -v line="$2" -v spoiled="$spoiled" -v separator="$3" -v end="$4" \
    '{ sub(/ /, separator); printf "%s%s", NR == line ? spoiled : $0, end }' "$1"
}
mine-judge generate --seed=3 --cases=2 --size=100 --density=0.2 >clean
line=0
for spoiled in '101 5' '5 101' '0 7' '7 07' '7' '7 7 7' '' '7  7' '12345 1' ',' \
  '1 1000' '7 x' ' 7 7' '7 7\r7 7' '-7 7' '7,7' '0 0' '7 7\r\r' '7:7' '7/7' '7 7 8,8'; do
  line=$((line + 2))
  for layout in ' :\n' ',:\r\n' '\t:\r' ' :\n\n' ' : '; do
    spoil clean $line "${layout%:*}" " ${layout#*:}" >in
    spoil clean $line "${layout%:*}" "\302\240${layout#*:}" >slow
    agree -f json
  done
done

mine-judge generate --seed=3 --cases=2 --size=9x70 >clean
line=0
for spoiled in '' . 'c.*' "$(repeat 70 _)" "$(repeat 35 x!)" "$(repeat 71 .)" \
  "$(repeat 69 .)1" "$(repeat 70 .):" "$(repeat 70 '. ')" '9 70'; do
  line=$((line + 1))
  for ending in '\n' '\r\n' '\r\r\n'; do
    spoil clean $line ' ' " $ending" >in
    spoil clean $line ' ' "\302\240$ending" >slow
    agree -f json -i grid
    agree -f json -i digits
  done
done
