#!/bin/sh
# Which program of a folder is judged, and how much work that takes.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

require cc
use_few_tests
use_c_pieces
no_eight="s/'0' + count/& % 8/"
padding=$(repeat 300 '/* large */')

# The first to pass ends the search: the nearest to the top, then one called
# main, then the largest, and a test last.
echo "$hello $padding" | put order/a_test.c
echo "$hello" | tee order/main.c >order/small.c
edit right.c >order/mine.c
edit right.c "$no_eight" >'order/mine (1).c'
{ edit right.c; echo "$padding"; } | put order/old/main.c
verdicts AC order
told 'order: the program mine.c was judged; the other sources are: main.c (WA), mine (1).c (WA), small.c (not tried), a_test.c (not tried), old/main.c (not tried)'

# There is no limit on the programs, or on the list of them.
long=$(repeat 200 x)
for i in 1 2 3 4 5 6 7 8 9; do echo "$hello $padding" | put "course/lab$i/$long/$long/$long/main.c"; done
edit right.c | put "course/lab9/$long/$long/$long/z.c"
verdicts AC course
mentions err "lab9/$long/$long/$long/main.c (WA)"

# If none passes, the most tests count; then the output that is right for
# longest; and then the size, even that of a source in UTF-16.
text '1 0\n1 1\n0 0\n' >few/one.in
edit right.c "$no_eight" | put most/b.c
{ edit right.c 's/oops!/Oops!/; s/int mines;/& if (side == 1) return 1;/'; echo "$padding"; } >most/a.c
edit right.c 's/^      putchar (.\\n.);//' | put longest/mine.c
echo "$hello $padding" >longest/main.c
echo "$hello" | put largest/main.c
edit right.c 's/int mines;/int mines/' >largest/mine.c
echo "$calls broken" | put small/src/main.c
solve | put small/lib/board.c
echo "$hello" | put small/tools/run.c
echo "$hello" | put wide/main.c
{ text '\377\376'; repeat 300 'a-' | tr - '\000'; } >wide/mine.c
verdicts 'WA PE CE CE CE' --reports=said most longest largest small wide
told 'most: the program b.c was judged; the other sources are: a.c (WA)' \
  'longest: the program mine.c was judged; the other sources are: main.c (WA)' \
  'largest: the program mine.c was judged; the other sources are: main.c (WA)' \
  'small: the program src/main.c was judged; the other sources are: tools/run.c (WA)' \
  'wide: the program mine.c was judged; the other sources are: main.c (WA)'
mentions said/most.txt 'Tests passed: 1 of 2'
mentions said/longest.txt 'blank line'
mentions said/largest.txt '  | largest/mine.c:'
mentions said/wide.txt "'wide/mine.c' is in UTF-16."
rm few/one.in
run 1 mine-judge stress --time-limit=30 most
mentions err 'most: the program b.c was judged'

# This compiler lists its sources, and hangs on those called slow.
cat >compiler <<END
#!/bin/sh
for word; do case \$word in *.c) echo "\$word" >>"$scratch/compiled" ;; esac; done
case \$* in */slow*.c*) exec sleep 90 <>"$scratch/pipe" ;; esac
exec cc "\$@"
END
chmod +x compiler
# compiled PATTERN COUNT: the compiler has been given such sources so often.
compiled () { test "$(grep -c "$1" compiled)" = "$2" || fail "not $2 of $1: $(cat compiled)"; }
export CC="$scratch/compiler"

# A library that is not needed is not built, and a helper is built once.
echo "$calls" | put vendor/src/main.c
solve | put vendor/src/game/cells/board.c
echo 'int kit;' | put vendor/kit/kit.c
echo "$hello $padding" | put vendor/kit/test/check.c
solve "$no_eight" | put shared/board.c
for i in 1 2 3; do echo "$calls" >shared/try$i.c; done
verdicts AC vendor
grep -q 'sanitizers do not work' err && builds=$(grep -c board.c compiled) || builds=2
verdicts WA shared
compiled vendor/kit 0
compiled shared/board.c "$builds"

# For the limits on time, the clock races while something hangs.
cc -shared -fPIC -o clock.so "$abs_top_srcdir/tests/helpers/racing-clock.c" || skip 'no library can be built'
mkfifo pipe
racing () { run "$1" env LD_PRELOAD="$scratch/clock.so" RACE_WHILE="$scratch/pipe" mine-judge grade --no-sandbox --tests=few --time-limit=35 "$2"; }
env LD_PRELOAD="$scratch/clock.so" RACE=0 mine-judge generate >out 2>err
test -e raced || skip 'calls to the C library cannot be replaced'

# Slow sources do not keep the needed one from its turn.
echo "$calls" | put unrelated/main.c
for i in 1 2 3; do echo "int slow$i;" >unrelated/slow$i.c; done
solve | put unrelated/lib/board.c
racing 0 unrelated
compiled unrelated/slow 1

# When time gets short, the likeliest go first.
echo "$hello" | put short/slow1.c
echo "$hello $padding" >short/slow2.c
edit right.c | put short/hw/mine.c
racing 0 short
told 'short: the program hw/mine.c was judged; the other sources are: slow2.c (CE), slow1.c (not tried)'

# After two minutes, no further program is begun.
echo "$hello" | put late/slow1.c
echo "$hello" >late/slow2.c
echo "$hello" | put late/week/third.c
racing 1 late
told 'late: the search for its best program was stopped after two minutes; the program slow1.c was judged; the other sources are: slow2.c (CE), week/third.c (not tried)'

# Nor does the counting go on, except for the program that has done best.
for test in b c d; do cp few/all.in few/$test.in; done
text '1 0\n1 1\n0 0\n' >few/z.in
edit right.c "$no_eight" | put spins/mine.c
cat >spins/main.c <<END
#include <stdlib.h>
int main (void) { return system ("echo run >>'$scratch/compiled'; exec sleep 90 <>'$scratch/pipe'"); }
END
racing 1 spins
mentions out '	WA	1	5	'
mentions err 'stopped after two minutes; the program mine.c was judged; the other sources are: main.c (TLE)'
compiled '^run' 4
