#!/bin/sh
# Which programs of a folder grade builds, and how far it runs them.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require cc
use_few_tests
use_c_pieces

# A program without the word can pass three of these five tests.
mv few/all.in few/5-all.in
text '1 0\n1 1\n0 0\n' >few/1-smallest.in
text '2 1\n1 1\n1 1\n2 0\n1 1\n0 0\n' >few/2-lost.in
text '2 1\n1 1\n2 2\n0 0\n' >few/3-digit.in
text '3 0\n1 1\n0 0\n' >few/4-cascade.in
edit right.c >right
edit right.c "$no_eight" >wrong
edit right.c s/oops/opps/ >opps
edit right.c "$no_cascade" >skeleton
echo "$hello" >hello
echo "$hello" | sed s/hello/oops!/ >starter
echo "$calls" >start
solve >board

# The search goes on until no program without the word could do better.
folder far starter.c=skeleton work/final/mine.c=opps
verdicts '??' far
rivals 'work/final/mine.c: WA, 3 of 5' 'starter.c: WA, 2 of 5'

# Such a program is not given up for a wrong or a missing first board, nor for
# its own word for a lost game.
sed 's/^      touch (row, column);/if (side > 1) &/' opps >wrong-first
sed 's/int mines;/& if (side == 1) abort ();/' opps >crashes-first
sed 's/int mines;/& if (side == 1) { puts (" "); puts ("."); continue; }/' opps >blank-first
for kind in wrong-first crashes-first blank-first; do
  folder with-$kind a.c=starter mine.c=$kind
done
verdicts 'WA RE WA' with-wrong-first with-crashes-first with-blank-first
passed 2 2 2
mv few/1-smallest.in few/6-smallest.in
folder lost-first a.c=starter mine.c=opps
verdicts WA lost-first
passed 3
mv few/6-smallest.in few/1-smallest.in

# If every test has a lost game, it goes on until a program passes one.
mkdir lost && cp few/2-lost.in lost
sed 's/"oops!/"o" "ops!/' right >in-parts
folder all-lost starter.c=starter work/mine.c=in-parts
verdicts AC --tests=lost all-lost

# It also goes on while a file with the word has no program.
solve "$no_eight" >wrong-board
folder apart mine.c=right lib/board.c=wrong-board app/src/main.c=start
verdicts '??' apart
rivals 'app/src/main.c: WA, 4 of 5'

# If all is set aside and has no word, all is tried.
folder aside test.c=opps old/a.c=hello
verdicts WA aside
programs test.c

# After trouble, nothing more is tried.
(export CC=absent-cc; no_verdict "cannot run 'absent-cc'" far)
test "$(grep -c absent-cc err)" = 1 || fail 'not one message'

# counted CODE: a program that logs each of its runs, and then does that.
counted ()
{
  echo "#include <stdio.h>
int main (void) { FILE *log = fopen (\"$scratch/runs\", \"a\"); fputc (10, log); fclose (log); $1; }"
}
# runs COUNT: there were so many since the last call.
runs ()
{
  test "$(grep -c '' runs)" = "$1" || fail "$(grep -c '' runs) runs, not $1, in: $(cat last-command)"
  : >runs
}

# Another exercise is given up at its first words, after two silent tests, or at
# a time-out, which takes two runs.
folder greets mine.c=right
counted 'puts ("hello")' >greets/other.c
verdicts AC greets
runs 1
mkdir none && echo '0 0' >none/0.in && cp few/2-lost.in none
cp wrong greets/second.c
verdicts AC --tests=none greets
runs 1
rm greets/second.c
counted '' >greets/other.c
verdicts AC greets
runs 2
counted 'for (;;) continue' >greets/other.c
verdicts AC --time-limit=0.2 greets
runs 2

# What is further than the solution is not built, and a helper is compiled once.
folder course game/a.c=start game/b.c=start exercise.c=hello lab1/exercise.c=hello
solve "$no_eight" | put course/game/cells/board.c
log_compiler
verdicts WA course
! grep exercise compiled || fail 'another exercise is built'
grep -q 'sanitizers do not work' err || test "$(grep -c board.c compiled)" = 2 || fail "not once in each build: $(cat compiled)"
# For a low mark a library is, but not its tests.
folder library mine.c=skeleton kit/demo.c=hello kit/test/kit.c=hello
verdicts WA library
mentions compiled kit/demo.c
! grep kit/test compiled || fail "a library's test is built"
# Nor are they if no file has the word.
folder no-word mine.c=opps kit/kit.h=hello kit/test.c=hello
verdicts WA no-word
! grep kit/test compiled || fail "a library's test is built"
# An old helper keeps no search going.
folder old-helper mine.c=right old/board.c=board far/away/exercise.c=hello
verdicts AC old-helper
! grep exercise compiled || fail 'another exercise is built'
# An exercise that prints a number runs all tests, but needs no sanitizers.
sed s/hello/42/ hello >number
folder numbers mine.c=right number.c=number
verdicts AC numbers
test "$(grep -c number.c compiled)" = 1 || fail "not built once: $(cat compiled)"
unset CC
