#!/bin/sh
# Answers, messages and places are the same on every path, wherever in a window
# of the fast scans something odd stands.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

# agree FORMAT FIRST TEXT...: see tests/fuzz/offsets.c.  The input is "in".
agree ()
{
  run 0 offsets "$@" <in
  grep -q '^[1-9][0-9]* valid$' out || fail "$1: no input was valid"
  ! grep differ out || fail "$1: the paths differ on: $(head -n 3 in)"
}
lf='
'
cr=$(text '\r')

mine-judge generate --seed=3 --cases=2 --size=12 --density=12 >clean
for layout in ' :\n' ',:\r\n' '\t:\r' ' :\n\n' ' : '; do
  awk -v separator="${layout%:*}" -v end="${layout#*:}" \
    '{ sub(/ /, separator); printf "%s%s", $0, end }' clean >in
  set -- '' 0 7 1234 ' ' ' 7 ' , x - : / "$cr" "$lf" "$lf$lf" "${lf}0 0$lf"
  agree judge 0 "$@"
  test "$layout" != ' :\n' || agree strict 0 "$@"
  test -z "${EMULATOR-}" || break
done

mine-judge generate --seed=3 --cases=2 --size=3x70 >clean
for ending in '\n' ' \r\n' '\r\r\n'; do
  awk -v end="$ending" '{ printf "%s%s", $0, end }' clean >in
  for format in grid digits; do
    agree $format 72 '' . _ '!' 1 : ' ' "$cr" "$lf" "${lf}3 70$lf"
  done
  test -z "${EMULATOR-}" || break
done
