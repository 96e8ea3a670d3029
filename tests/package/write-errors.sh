#!/bin/sh
# A failed write ends the run with status 2, and says why.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

# fails REASON COMMAND...
fails ()
{
  reason=$1
  shift
  "$@" 2>err
  test $? = 2 || fail "$*: wrong status"
  grep -c . err >count
  holds count '1\n'
  mentions err ": write error: $reason"
}

fails 'Bad file descriptor' mine-reveal sample >&-
mine-reveal </dev/null >&- || fail 'nothing was written, so nothing failed'
run 2 mine-reveal <&-
mentions err 'mine-reveal: -: Bad file descriptor'
mine-reveal absent sample >out 2>&-
same answer out

test -w /dev/full || skip 'there is no /dev/full'
full () { fails 'No space left' "$@" >/dev/full; }
full mine-reveal sample
full mine-reveal -v sample
full mine-reveal --help
full mine-reveal --version
forever '9 0 1 1\n' | full mine-reveal - absent
full mine-judge generate --seed=1 --cases=999999999999
full mine-judge check sample answer

# It does not wait for more input first.
mkfifo idle
exec 3<>idle
text '1 0\n1 1\n' >&3
full harness foreground mine-reveal <idle
full harness foreground mine-reveal sample idle
