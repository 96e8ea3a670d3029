#!/bin/sh
# The table of marks.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

test -z "${EMULATOR-}" || skip 'too many runs for an emulator'

program () { printf '#!/bin/sh\n%s\n' "$2" >"$1"; chmod +x "./$1"; }
marks () { cut -f 1-4,7 out >marks; holds marks "solution\tverdict\tpassed\ttests\tfailed\n$1\n"; }

program right 'exec solution'
program '=eight' 'exec solution NO_EIGHT'
program spaces 'exec solution NO_LAST_BLANK'
program "$(text 'a\tb')" 'exit 3'
program flood 'while echo 0000000000000000000000000000000000; do :; done'
echo 'Dear teacher' >note.txt
cp note.txt copied.txt && chmod +x copied.txt
run 2 mine-judge grade --no-sandbox --time-limit=30 right =eight spaces a?b flood note.txt copied.txt
head -n 1 out >header
holds header 'solution\tverdict\tpassed\ttests\tseconds\tmib\tfailed\tprogram\n'
marks 'right\tAC\t18\t18\t-
./=eight\tWA\t12\t18\t02-every-digit
spaces\tPE\t0\t18\t01-smallest-boards
a\\tb\tRE\t0\t18\t01-smallest-boards
flood\tWA\t0\t18\t01-smallest-boards
note.txt\t??\t-\t18\t-
copied.txt\t??\t-\t18\t-'
programs right ./=eight spaces 'a\tb' flood - -
mentions err 'note.txt: no mark, because it is neither a source nor a program'
run 0 mine-judge grade --no-sandbox --lenient --time-limit=30 right spaces

# A teacher's own files, as they are.  One that hangs costs only its own row.
mkdir own empty
cp sample own/b.in
text '4 0\n1 1\n0 0\n' >own/@a.in
program hangs 'exec solution HANGS_WHEN_EMPTY'
run 1 mine-judge grade --no-sandbox --tests=own --time-limit=1 hangs right
marks 'hangs\tTLE\t1\t2\t./@a\nright\tAC\t2\t2\t-'
holds err ''

run 2 mine-judge grade --no-sandbox --tests=own --time-limit=30 absent empty right
marks 'empty\t??\t-\t2\t-\nright\tAC\t2\t2\t-'
text '1 0\r\n1 1\r\n0 0\r\n' >own/c.in
run 0 mine-judge grade --no-sandbox --tests=own --time-limit=30 right
mentions err 'own/c.in:1:4: warning: this is not as the statement allows, so a right solution may fail: a line must end in LF alone'
text '\357\273\2771 0\n1 1\n0 0\n' >own/c.in
run 1 mine-judge grade --no-sandbox --tests=own --time-limit=30 right
mentions err 'own/c.in:1:1: warning: '
mentions err 'may fail: the file starts with a byte order mark'
text '1 0\n2 2\n' >own/c.in
run 2 mine-judge grade --no-sandbox --tests=own right
mentions err 'own/c.in:2:1: the touch'
run 2 mine-judge grade --no-sandbox --tests=empty right
holds err 'mine-judge: empty: there is no file named *.in\n'

require cc
rm own/c.in
cp "$solutions/right.c" .
echo 'int main (' >broken.c
run 1 mine-judge grade --no-sandbox --tests=own --time-limit=30 broken.c right.c
marks 'broken.c\tCE\t0\t2\t-\nright.c\tAC\t2\t2\t-'

# A classmate's file is no module.
require python3
echo 'raise SystemExit (1)' >queue.py
{ echo 'import queue'; cat "$solutions/right.py"; } >alice.py
run 0 mine-judge grade --no-sandbox --tests=own --time-limit=30 alice.py

harness terminal true </dev/null || skip 'there are no terminals'
run 0 harness terminal mine-judge grade --no-sandbox --tests=own --time-limit=30 right </dev/null
mentions out 'right 2/2'
