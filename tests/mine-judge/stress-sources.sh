#!/bin/sh
# Source files are built, run and explained, and nothing is left behind.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

test -z "${EMULATOR-}" || skip 'too many runs for an emulator'
require cc
mkdir tmp home
TMPDIR=$scratch/tmp
export TMPDIR
unset CC CXX CFLAGS CXXFLAGS

# stress STATUS NAME SOURCE [EDIT]: stress the source, edited by sed, as NAME.
stress ()
{
  sed "${4-}" "$solutions/$3" >"home/$2"
  # shellcheck disable=SC2016
  run "$1" sh -c 'cd home && exec mine-judge stress --rounds=1 --time-limit=30 -- "$0"' "$2"
  rm "home/$2"
  test -z "$(find home tmp ! -name home ! -name tmp)" || fail "$2: files are left behind"
}
line_of () { grep -n "$1" "$solutions/right.c" | cut -d : -f 1; }

stress 0 '-my solution.c' right.c
mentions err 'MiB'
grep -q 'sanitizers found no' err && has_sanitizers=yes
stress 1 a.c right.c 's/int mines;/int mines/'
mentions err "'a.c' does not compile."
mentions err '  | a.c:'
stress 1 a.c right.c 's/int mines;/& freopen ("output.txt", "w", stdout);/'
mentions err 'or it uses files instead'
(export CFLAGS='-DROOM=50 -O0'; stress 1 a.c right.c)
(export CC=absent-cc; stress 2 a.c right.c)
mentions err "a.c: cannot run 'absent-cc'"

stress 1 a.c right.c 's/int count = 0;/int count;/'
mentions err "The compiler's warnings:"
mentions err 'uninitialized'

# An encoding is blamed where it is the cause, in place of the errors.
bom=$(text '\357\273\277')
stress 1 a.c right.c "1s/^/$bom/; s/int mines;/int mines/"
! grep 'byte order mark' err || fail 'a harmless byte order mark is blamed'
text '\377\376i\0n\0t\0\n\0' >wide.c
echo '#include "wide.c"' >includes.c
text '\376\377\0i\0n\0t\0\n' >big.c
for source in wide.c big.c; do
  run 1 mine-judge stress $source
  mentions err "$source' is in UTF-16."
  ! grep '^  | ' err || fail "the errors on UTF-16 are shown for $source"
done
# Of a header, we say so where the compiler does not.
run 1 mine-judge stress includes.c
grep 'UTF-16' err >named
mentions named wide.c
! grep '^  | ' err | grep -F -e '\x' -e '\u' || fail 'the bytes of UTF-16 are shown'

test -n "${has_sanitizers-}" || skip 'the compiler has no sanitizers'
stress 1 a.c right.c 's/ROOM 102/ROOM 101/; s/^static int side;/& inline int same (int x) { return x; }/; s/int count = 0/int count = same (0)/'
mentions err "a.c:$(line_of 'count +='): index 101 out of bounds"
mentions err '  | count +='
mentions err 'This line reads or writes outside an array.'
stress 1 a.c right.c 's/int mines;/& volatile int big = 2147483600; big += side;/'
mentions err "a.c:$(line_of 'int mines;'): signed integer overflow"

stress 1 a.c right.c 's/int mines;/& volatile char big[99 << 20]; big[side] = 0;/'
mentions err 'a very large array'

require c++
stress 1 a.cpp right.c '1i\
#include <vector>
s/int mines;/& std::vector<int> v; v.reserve (999); v[side] = 1;/'
mentions err "a.cpp:$(($(line_of 'int mines;') + 1)): a check failed"

require python3
stress 1 a.py right.py 's/^        continue/        break/'
mentions err "The program stops after 'oops!'."
stress 1 a.py right.py 's/^    print()/&; 1 \/ len(mines)/'
! grep 'must stop' err || fail 'a hint without cause'
stress 1 a.py right.py 's/shown.get((r, c), ".")/shown[r, c]/'
mentions err 'KeyError'
stress 1 a.py right.py 's/^numbers = .*/numbers = (int(line.split()[i]) for line in sys.stdin for i in (0, 1))/'
mentions err 'stumbles over the blank line between two cases'
stress 1 a.py right.py 's/^import sys/import sys, absent/'
mentions err "fails in the same way if the input is only '0 0'"
! grep 'touch in brackets' err || fail 'a board that tells nothing'
# A call for each open cell is more than Python allows.
stress 1 a.py right.py 's/^    print()/    deep = lambda k: k and deep(k - 1); deep(len(shown)); print()/'
mentions err 'A cascade can be 10000 cells deep'
stress 1 a.py right.py 's/if n == 0:/if n == 0/'
mentions err "'a.py' does not compile."

# A thread that dies leaves the exit status alone.  This one has answered a case
# without mines, so neither hint on a missing answer is true.
for condition in 'n == 3' 'n == 3 and not mines'; do
  { echo 'def solve():'
    edit right.py "s/^    shown = {}/&; assert not ($condition)/; s/^/ /"
    echo 'import threading; threading.Thread(target=solve).start()'; } >thread.py
  run 1 mine-judge stress --time-limit=30 thread.py
  mentions err AssertionError
  ! grep '^The program [a-z]' err || fail "a false hint for $condition"
done

require javac
stress 1 Main.java Main.java "1s/^/$bom/"
mentions err "'Main.java' starts with a byte order mark."

# The file is not named for its class, which is in a package; and it is in GBK.
stress 1 homework.java Main.java '1s/^/package mine.sweeper; \/* '"$(text '\262\342')"' *\/ /; s/char\[\]\[\] shown =/if (n == 2) answer(null, n); &/; s/int\[\]\[\] mine =/if (in == null) answer(null, n); &/'
mentions err '  | Exception in thread "main" java.lang.StackOverflowError'
mentions err 'The stack overflows even on a small board.'
head -n 1 out >header
holds header '2 0\n'
