#!/bin/sh
# The examples in the manuals and the README print what they show.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require jq
require parallel
require cc
require bash
use_real_python
bwrap --unshare-all --ro-bind / / --proc /proc true || skip 'bubblewrap cannot make a sandbox'
test -z "${EMULATOR-}" || skip 'too many runs for an emulator'
PARALLEL_HOME=$scratch/parallel-home PARALLEL=--will-cite
export PARALLEL_HOME PARALLEL

mkdir play && cd play || exit 99
cp "$abs_top_srcdir/doc/examples/cases.txt" .
sed -n '/^\$ cat small.txt/,/^0 0/p' "$abs_top_srcdir/doc/mine-reveal.1" | sed 1d >small.txt
mkdir -p handout moodle/ann moodle/bob
edit right.c 's/&& count == 0;/\&\& 0;/' | tee handout/starter.c >moodle/ann/starter.c
edit right.c >moodle/ann/a.c
edit right.c "s/'0' + count/& % 8/" | tee solution.c >moodle/bob/a.c
edit right.py 's/mines = {\(.*\)}/cells = [\1]\
    mines, i = set(), 0\
    while i < len(cells): mines.add(cells[i])/' >endless.py
unset CC CFLAGS

# Leave out blank lines and what varies: seeds, times, memory, and how a table
# is aligned.
steady ()
{
  # shellcheck disable=SC2016
  awk '/^solution[ \t]/ { $1 = $1 } /^moodle\// { $5 = $6 = "" } /--seed=[0-9]*$/ { $NF = "" } /./'
}

# Replay the session on standard input: lines that start with "$ " are
# commands, and the rest is their output.  "..." ends an output early.
replay ()
{
  steady >../shown
  test "$(grep -c '^\$ ' ../shown)" -ge 3 || fail "$1: hardly any examples"
  sed -n 's/^\$ //p' ../shown | while IFS= read -r command; do
    printf '$ %s\n' "$command"
    sh -c "$command" 2>&1 </dev/null
  done | steady | awk 'NR == FNR { cut[FNR] = $0 == "..."; next }
    /^\$ / { skipping = 0 } skipping { next }
    { skipping = cut[++line]; print skipping ? "..." : $0 }' ../shown - >../played
  same ../shown ../played
}

for page in mine-reveal.1 mine-judge.1; do
  awk '/^\.EE/ { keep = 0 } first { keep = /^\$ / } keep; { first = /^\.EX/ }' \
    "$abs_top_srcdir/doc/$page" |
    sed "s/\\\\&//g; s/\\\\-/-/g; s/\\\\(aq/'/g; s/\\\\e/\\\\/g" | replay $page
done
awk '/^    \$ / { keep = 1 } /^[^ ]/ { keep = 0 } keep { print substr($0, 5) }' \
  "$abs_top_srcdir/README" | replay README

# Each line of the table of drawn boards is the same board.
sed -n '/^Form  /,/^\.EE/p' "$abs_top_srcdir/doc/mine-reveal.1" | sed '1d; $d; s/\\-/-/g' | cut -c 23- >../forms
test "$(wc -l <../forms)" -ge 10 || fail 'hardly any forms'
while read -r form; do
  gives "$(echo "${form% *}" | sed 's|/|\\n|g; s/ *$//')" '1*1\n111\n\n' --all --input="${form##* }"
done <../forms

mine-reveal cases.txt | same - one.out
sed -n "/^coproc/,/^done/{s/\\\\&//; s/\\\\-/-/g; s/\\\\(aq/'/g; s/\\\\e/\\\\/g; p;}" "$abs_top_srcdir/doc/mine-reveal.1" >../script
run 0 bash ../script
holds out 'oops!\n..\n.1\n'

# The scripts of the Kattis skeleton.
kattis=$abs_top_srcdir/doc/kattis
run 42 "$kattis/output_validators/mine/run" cases.txt "$kattis/data/sample/sample.ans" ./ <../answer
run 42 "$kattis/input_validators/mine/run" <cases.txt
