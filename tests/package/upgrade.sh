#!/bin/sh
# Input that 1.4 answered and 2.0 refuses is read again after its step in NEWS.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

# step COMMAND: filter through the line of NEWS that starts with that command.
step () { sh -c "$(sed -n "/^      $1 /{p; q;}" "$abs_top_srcdir/NEWS")"; }

# before INPUT [OPTION]...: the input is refused.  It is left in "old".
before ()
{
  text "$1" >old
  shift
  run 1 mine-reveal "$@" old
}

before '.*\n\n..\n' -i grid -a
mentions err 'remove the blank lines within a board'
sed '/^$/d' old | run 0 mine-reveal -i grid -a
holds out '1*\n11\n\n'

before '1 0\n1 1\n0 0\n1 1\n1 1\n1 1\n0 0\n'
run 0 mine-reveal --ignore-zeros old
holds out '0\n\noops!\n\n'

before '#.X\n..*\n' -i grid -a
step tr <old | run 0 mine-reveal -i grid -a
holds out '*3*\n13*\n\n'

before '1,*,1,\n1,1,1,\n' -i digits -a
sed 's/,$//' old | run 0 mine-reveal -i digits -a
holds out '1*1\n111\n\n'

before '101\n' -i digits -a
gives '[101]\n' '*2*\n\n' -i digits -a

before '*..\n\n..*\n\n.*.\n.*.\n\n' -i grid -a
step awk <old | run 0 mine-reveal -i grid -a
holds out '*10\n\n01*\n\n2*2\n2*2\n\n'

has_utf16 || exit 0
cat sample "$inputs/utf16le-powershell.in" | run 1 mine-reveal --ignore-zeros
run 0 mine-reveal sample "$inputs/utf16le-powershell.in"
cat answer answer | same - out
