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
for layout in ' :\n' ',:\r\n' '\t:\r' ' :\n\n' ' : ' ' : # 1,\345\234\260\r\n'; do
  awk -v separator="${layout%:*}" -v end="${layout#*:}" \
    '{ sub(/ /, separator); printf "%s%s", $0, end }' clean >in
  set -- '' 0 7 1234 ' ' ' 7 ' , x - : / "$cr" "$lf" "$lf$lf" "${lf}0 0$lf" '#' "$lf#$lf"
  agree judge 0 "$@"
  test "$layout" != ' :\n' || agree strict 0 "$@"
  test -z "${EMULATOR-}" || break
done

# Short rows share a window, and long ones take several.
for size in 12x7 5x70; do
  mine-judge generate --seed=3 --cases=2 --size=$size --mines=20 >grids
  sides=${size%x*},${size#*x}
  # Each line is a format and the edit that makes one of its forms.
  while read -r format script; do
    sed "$script" grids >in
    agree "$format" $((2 * ${size#*x} + 40)) '' . _ '!' 1 : ' ' , ']' "$cr" "$lf" "${lf}3 7$lf"
    test -z "${EMULATOR-}" || break
  done <<END
grid s/./&/
grid s/\$/ $cr/
grid s/./ &/g
grid y/.*/-X/
grid s/\\./·/g
grid s/./,&/g; s/^,//; s/\\.//g; 1{h; s/.*/$sides/; G;}; \$!s/^\$/$sides/
grid s/..*/"&"/; y/./ /
grid s/.*/"&",/; 1s/^/[/; \$s/.*/]/; /^"",/d
digits y/.c*/001/
digits y/.c*/001/; s/./&,/g
digits y/.c*/001/; s/./&. /g; s/..*/[&]/; 1s/^/[/; \$s/^/]/
END
done

# The pattern of a plain row follows the width from board to board.
for size in 3 5 4 64 63 1 2 65 7 6; do
  mine-judge generate --seed=3 --cases=1 --size=3x$size
  echo
done >grids
for script in 's/./&/' "s/\$/$cr/" 's/.$/& ,/' 'y/.c*!/0011/'; do
  sed "$script" grids >in
  case $script in y*) format=digits ;; *) format=grid ;; esac
  agree $format 0 '' . 1 ' ' "$lf"
  test -z "${EMULATOR-}" || break
done
