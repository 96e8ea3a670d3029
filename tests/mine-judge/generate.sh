#!/bin/sh
# Generated cases are valid, varied, and the same bytes everywhere.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

run 0 mine-judge generate --seed=1 --cases=300
holds err ''
mv out first
cksum <first >sum
holds sum '1084705197 1213218\n'
run 0 mine-judge validate first
mine-reveal -f json first >records
test "$(wc -l <records)" -eq 300 || fail 'not 300 cases'
test "$(grep -c '"board":\[.*0' records)" -gt 200 || fail 'too few cascades'
test "$(grep -c '"oops"' records)" -gt 5 || fail 'too few losses'

run 0 mine-judge generate --suite
mv out suite
cksum <suite >sum
holds sum '1682675762 496394\n'
run 0 mine-judge validate suite
mine-reveal suite >answers
for digit in 0 1 2 3 4 5 6 7 8; do
  mentions answers $digit
done

# Without a seed, the one that is reported repeats the run.
run 0 mine-judge generate
mv out unseeded
run 0 mine-judge generate "$(sed 's/.* //' err)"
same unseeded out
test "$(mine-reveal -f json out | wc -l)" -eq 100 || fail 'not 100 cases'

# sizes EXPECTED OPTION...: the distinct sides and numbers of mines.
sizes ()
{
  wanted_sizes=$1
  shift
  mine-judge generate --seed=2 "$@" | mine-reveal --strict -f json |
    sed 's/.*"columns":\([0-9]*\),"mines":\([0-9]*\).*/\1:\2/' | sort -u >found
  holds found "$wanted_sizes"
}
sizes '100:10000\n' --size=100 --density=100 --cases=3
sizes '20:50\n' --size=20 --density=12.5
sizes '3:0\n4:0\n5:0\n' --size=3-5 --density=0
sizes '' --cases=0
sizes '3:9\n4:9\n' --size=1-4 --mines=9

# Rectangles are drawn boards, and their touch is safe if it can be.
mine-judge generate --seed=1 --cases=50 --size=16x30 --mines=99 | mine-reveal -i grid -f json |
  sed 's/.*"rows":\(.*\),"touches.*"outcome":"\([a-z]*\)".*/\1 \2/' | uniq -c | tr -s ' ' >found
holds found ' 50 16,"columns":30,"mines":99 opened\n'
mine-judge generate --seed=1 --cases=20 --size=1x2 --mines=1 | sort -u >found
holds found '\n*c\nc*\n'
run 0 mine-judge generate --seed=1 --cases=1 --size=2x1 --mines=2
tr '!' '*' <out >found
holds found '*\n*\n\n'
mine-judge generate --seed=1 --size=3x100 | run 0 mine-reveal -i grid -f json
test "$(grep -c '"rows":3,"columns":100,' out)" = 100 || fail 'not 100 rectangles'
