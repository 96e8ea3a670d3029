#!/bin/sh
# Memory stays within its bounds, and running out of it is a message.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

# within MIB COMMAND...
within ()
(
  # shellcheck disable=SC3045 # Where it is missing, the test is skipped.
  ulimit -v $(($1 * 1024)) && shift && exec "$@"
)
within 8 oracle </dev/null 2>/dev/null || skip 'memory cannot be limited so far'
# This helper has an array of 100 MiB.
! within 8 solution </dev/null 2>/dev/null || skip 'the limit is not enforced'

{
  text '# '
  repeat 100000 "$(repeat 100 x)"
  echo
  repeat 300000 '2 1 1 1 2 2 '
  repeat 1000 '100 1\n1 1\n1 1\n'
} >long
run 0 within 8 mine-reveal long
grep -c . out >count
holds count '601000\n'

text '8000 1\n1 1\n8000 8000\n' | within 64 mine-reveal -f json | cut -c 1-180 >start
mentions start '"outcome":"cleared","opened":63999999,"bbbv":1,"openings":1,"islands":0'

# First the board does not fit; then the planes for playing it do not.
for side in 32768 16000; do
  text "1 0\n1 1\n$side 0\n1 1\n" >huge
  run 2 within 64 mine-reveal huge sample
  { text '0\n\n'; cat answer; } >right
  same right out
  holds err 'mine-reveal: huge:3:1: not enough memory for this board\n'
done
repeat 3000 "$(repeat 1000 c)\n" | run 2 within 8 mine-reveal -i grid
holds err 'mine-reveal: -:1:1: not enough memory for this board\n'
text '1 1\n1 1\n1 1\n\n9999 1\n1 1\n1 1\n' | run 2 within 8 mine-reveal
holds out 'oops!\n\n'
holds err 'mine-reveal: -:5:1: not enough memory for this board\n'
run 2 within 64 mine-judge check huge answer
holds err 'mine-judge: huge:3:1: not enough memory for this board\n'
run 2 within 8 mine-judge check huge answer
holds err 'mine-judge: huge:3:1: not enough memory for this board\n'
mine-reveal long | run 0 within 8 mine-judge check long -

# The forms that keep most of a board while they read it.
text '8000 1\n1 1\n8000 8000\n' | mine-reveal --all | within 128 mine-reveal -i digits -t 1,1 >out
holds out 'oops!\n\n'
