#!/bin/sh
# The test set is valid, has the right answers, and catches each mistake.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

run 0 mine-judge generate --tests=data/secret
holds err ''
cd data/secret || exit 99
set -- *.in
test $# -eq 18 || fail "$# tests"
run 0 mine-judge validate "$@"
for file; do
  oracle judge <"$file" >right
  same right "${file%.in}.ans"
done
holds 12-deep-cascade.in '100 0\n1 1\n\n0 0\n'

# If one file is in the way, none is written.
mkdir ../taken
echo mine >../taken/18-large-mazes.ans
run 2 mine-judge generate --tests=../taken
mentions err '18-large-mazes.ans: File exists'
cat ../taken/* >all
holds all 'mine\n'
run 2 mine-judge generate --tests=all/below

# Nor is a part left on a full disk.
(ulimit -f 8; run 2 mine-judge generate --tests=../cut)
mentions err 'File too large'
test -z "$(ls ../cut)" || fail 'a part of the set is left'

test -z "${EMULATOR-}" || skip 'too many runs for an emulator'
for mistake in NO_EIGHT WRAPS_AROUND NEVER_UP_LEFT ONE_SWEEP OPENS_ALL_ZEROS \
  KEEPS_COUNTS STAYS_LOST SORTED_MINES BYTE_FOR_M SHORT_QUEUE QUEUE_NEVER_RESET; do
  caught=
  for file; do
    solution $mistake <"$file" | cmp -s - "${file%.in}.ans" || caught=yes
  done
  test -n "$caught" || fail "$mistake passes"
done
