#!/bin/sh
# Coprocesses, and pipes that are slow, full, idle or closed.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

mkfifo to from

# converse OPTION QUESTION...: each question must get its answer, "0", before
# the next is sent.  A missing flush would hang here until the alarm.
converse ()
{
  option=$1
  harness clog mine-reveal "$option" <to >from &
  shift
  exec 3>to 4<from
  for question; do
    text "$question" >&3
    read -r row <&4 && read -r blank <&4
    test "$row:$blank" = 0: || fail "no answer to $question"
  done
  text '0 0\n' >&3
  exec 3>&-
  wait $! || fail 'the coprocess failed'
  exec 4<&-
}
converse -ijudge '1 0\n1 1\n' '1,0\r\n1,1\r\n' '1 0\r1 1\r' '1 0 1 1\n'
converse -igrid 'c\n\n' 'c\nCase 2:\n' 'c\r\n\r\n' '[["c"]]\n'
converse -idigits '1 1\n[[c]]\n' '\n1 1\nc\n\n'

for name in clean utf16le-powershell fullwidth-digits ctrl-z; do
  test $name != utf16le-powershell || has_utf16 || continue
  run 0 harness trickle mine-reveal <"$inputs/$name.in"
  same answer out
  holds err ''
done

# An LF after a join is a line of its own, however the reads fall.
text '1 0\r\032\n2 2\n' | run 1 harness trickle mine-reveal --ignore-zeros
mentions err '-:3:1: the touch'

# Three times what a pipe holds, even one that we have enlarged.
repeat 300 '100 0\n1 1\n' >large
oracle judge <large >right
run 0 harness clog mine-reveal large
same right out

# Opening a named pipe waits too, so the answers before it are written first.
mine-reveal sample to >early &
await test -s early
: >to
wait $! || fail 'a named pipe is refused'

# After "0 0" the answers are written, and a pipe is read to its end.
late () { cat sample; await cmp -s answer out; sleep 1; text "$1"; }
rm out
late '\n# the end\n' | run 0 mine-reveal
rm out
late '1 0\n1 1\n0 0\n' | run 1 mine-reveal
same answer out
mentions err '-:28:1: note: if it is several files joined, use --ignore-zeros'

forever '9 0 1 1\n' | harness foreground mine-reveal 2>err | head -n 1 >out
holds out '000000000\n'
holds err ''

harness terminal true </dev/null || skip 'there are no terminals'
run 0 harness terminal mine-reveal <sample
same answer out
# On a terminal nothing is read after "0 0", not even to warn of it.
{ cat sample; echo 1 1; } | run 0 harness terminal mine-reveal
same answer out

# There, the first title also says how to leave.
title () { echo "mine-reveal: -:$1:1: warning: skipping '$2', which looks like a title"; }
text 'help\nquit\n0 0\n' | run 0 harness terminal mine-reveal
holds out "$(title 1 help)\nmine-reveal: to end the input, type '0 0' or press Ctrl-D\n$(title 2 quit)\n"
text 'help\n0 0\n' | run 0 mine-reveal
holds err "$(title 1 help)\n"
