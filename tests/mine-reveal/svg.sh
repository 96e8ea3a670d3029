#!/bin/sh
# SVG: the right tile on each cell, and only ever one case.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

tiles ()
{
  sed -n 's/^<use xlink:href="#\([a-z0-9]*\)" x="\(.*\)" y="\(.*\)".*/\1@\2,\3/p' out | paste -s -d ' ' - >tiles
  holds tiles "$1\n"
}
text 'c.*.\n' | run 0 mine-reveal -i grid -f svg
tiles 'n0@0,0 n1@24,0 closed@48,0 closed@72,0 touch@0,0'
text '*\n.\n!\n' | run 0 mine-reveal -i grid -f svg
tiles 'mine@0,0 closed@0,24 blast@0,48 touch@0,48'
text '*.\n' | run 0 mine-reveal -i grid -f svg --all
tiles 'mine@0,0 n1@24,0'

second='this is a second case, but a picture shows only one; choose it with --case'
says 1 '1 0\n1 1\n1 0\n1 1\n' '' "3:1: $second" -f svg
text '1 0\n1 1\n' >one
run 1 mine-reveal -f svg one one one
holds out ''
holds err "mine-reveal: one:1:1: $second\n"
says 1 '257 0\n1 1\n' '' '1:1: the board is too large for a picture, which has at most 256 cells a side' -f svg
run 1 mine-reveal -f svg </dev/null
holds err 'mine-reveal: there is no case 1; the number of cases is 0\n'

# Bad input after the case does not cost its picture.
text '1 0\n1 1\n9 1\n1 1\n?' | run 1 mine-reveal -f svg
tiles 'n0@0,0 touch@0,0'

# A board without a touch is drawn closed.
text '.*\n' | run 0 mine-reveal -i grid -f svg
tiles 'closed@0,0 closed@24,0'

require xmllint
text '256 0\n1 1\n' | mine-reveal -f svg >largest.svg
mine-reveal -f svg --case=2 sample >sample.svg
run 0 xmllint --noout largest.svg sample.svg
