#!/bin/sh
# Input that one release answered and a later one refuses is read again after
# its step in NEWS.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

# step TEXT: filter through the one command in NEWS that has that text.
step ()
{
  grep '^      ' "$abs_top_srcdir/NEWS" | grep -F -e "$1" >step.sh
  test "$(wc -l <step.sh)" -eq 1 || fail "NEWS has no single step with $1"
  sh step.sh
}

# before INPUT [OPTION]...: the input is refused.  It is left in "old".
before ()
{
  text "$1" >old
  shift
  run 1 mine-reveal "$@" old
}

# From 3.0 to 3.1.

before '3,2\n,*\n\n*,\n' -i grid -a
mentions err 'write a separator on it'
gives '3,2\n,*\n,\n*,\n' '1*\n22\n*1\n\n' -i grid -a

# From 2.0 to 3.0.

# This writer waits for each answer, and keeps its pipe open until the filter has
# exited.  A step that holds a line back makes it wait in vain.
coprocess_writer ()
{
  text "1 0${end}1 1$end"
  await test -s out
  text "1 1${end}1 1${end}1 1$end"
  await grep -q oops out
  text "0 0$end"
  await test -s status
}
for end in '\n' '\r\n'; do
  rm -f out status
  coprocess_writer | step '0 0' | { mine-reveal >out; echo $? >status; }
  holds status '0\n'
  holds out '0\n\noops!\n\n'

  case="1 0${end}1 1$end$end"
  before "$case${case}1 1${end}1 1${end}1 1$end${end}2 9$end" --case=3
  step blanks <old | run 0 mine-reveal --case=3
  holds out 'oops!\n\n'
  forever "$case" | step blanks | run 0 mine-reveal --case=3
  holds out '0\n\n'
done

zeros='000000000\n'
for start in '' '\357\273\277'; do
  before "$start,,\r\n,,x\r\nx,,\r\n" -i grid -a
  step 9,9 <old | run 0 mine-reveal -i grid -a
  holds out "011100000\n12*100000\n*21100000\n110000000\n$zeros$zeros$zeros$zeros$zeros\n"
done

before '"1,0","0,0"\n"0,0","0,0"\n' -i digits -a
gives '1.0,0.0\n0.0,0.0\n' '*1\n11\n\n' -i digits -a

before '#Board\n.*\n..\n' -i grid -a
gives '#Board:\n.*\n..\n' '1*\n11\n\n' -i grid -a

# From 1.4 to 2.0.

before '.*\n\n..\n' -i grid -a
mentions err 'remove the blank lines within a board'
sed '/^$/d' old | run 0 mine-reveal -i grid -a
holds out '1*\n11\n\n'

before '1 0\n1 1\n0 0\n1 1\n1 1\n1 1\n0 0\n'
run 0 mine-reveal --ignore-zeros old
holds out '0\n\noops!\n\n'

before '#.X\n..*\nxMm\n' -i grid -a
step '#' <old | run 0 mine-reveal -i grid -a
holds out '*3*\n36*\n***\n\n'

before '1,*,1,\n1,1,1,\n' -i digits -a
sed 's/,$//' old | run 0 mine-reveal -i digits -a
holds out '1*1\n111\n\n'

before '101\n' -i digits -a
gives '[101]\n' '*2*\n\n' -i digits -a

for end in '\n' '\r\n'; do
  before "*..$end$end..*$end$end.*.$end.*.$end$end" -i grid -a
  step Board: <old | run 0 mine-reveal -i grid -a
  holds out '*10\n\n01*\n\n2*2\n2*2\n\n'
done

has_utf16 || exit 0
cat sample "$inputs/utf16le-powershell.in" | run 1 mine-reveal --ignore-zeros
run 0 mine-reveal sample "$inputs/utf16le-powershell.in"
cat answer answer | same - out
