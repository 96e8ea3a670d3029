#!/bin/sh
# The examples in the manuals and the README print what they show.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

require jq
require parallel
test -z "${EMULATOR-}" || skip 'too many runs for an emulator'
PARALLEL_HOME=$scratch/parallel-home PARALLEL=--will-cite
export PARALLEL_HOME PARALLEL

mkdir play && cd play || exit 99
cp "$abs_top_srcdir/doc/examples/cases.txt" .
printf '#!/bin/sh\nexec solution NO_EIGHT\n' >my-solution
chmod +x my-solution

# Replay the session on standard input: lines that start with "$ " are
# commands, and the rest is their output, blank lines aside.
replay ()
{
  grep . >../shown
  test "$(grep -c '^\$ ' ../shown)" -ge 3 || fail "$1: hardly any examples"
  sed -n 's/^\$ //p' ../shown | while IFS= read -r command; do
    printf '$ %s\n' "$command"
    sh -c "$command" 2>&1 </dev/null
  done | grep . >../played
  same ../shown ../played
}

for page in mine-reveal.1 mine-judge.1; do
  awk '/^\.EE/ { keep = 0 } first { keep = /^\$ / } keep; { first = /^\.EX/ }' \
    "$abs_top_srcdir/doc/$page" |
    sed "s/\\\\&//g; s/\\\\-/-/g; s/\\\\(aq/'/g; s/\\\\e/\\\\/g" | replay $page
done
awk '/^    \$ / { keep = 1 } /^[^ ]/ { keep = 0 } keep { print substr($0, 5) }' \
  "$abs_top_srcdir/README" | replay README

# The scripts for a Kattis package.
sed -n 's/\\-/-/g; /^exec mine-judge/p' "$abs_top_srcdir/doc/mine-judge.1" >../scripts
run 42 sh -c "$(sed -n 1p ../scripts)" run cases.txt ../answer ./ <../answer
run 42 sh -c "$(sed -n 2p ../scripts)" run <cases.txt
