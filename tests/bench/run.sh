#!/bin/sh
# The benchmark.  Run it with "make bench"; RUNS sets how many times each
# program is timed, and PEER names another program to compare with.

set -eu
tools=tests/bin
plain=bench.tmp/plain
input=bench.tmp/input
mkdir -p bench.tmp
trap 'rm -rf bench.tmp' EXIT

peer=${PEER:-bench.tmp/peer}
test -n "${PEER-}" || $CC -O3 -march=native -o "$peer" "$(dirname "$0")/peer.c"

# check COMMAND: it must print what the oracle does.
check ()
{
  test "$(sh -c "$1" | cksum)" = "$right" && return
  echo "bench: wrong answer on $workload from: $1" >&2
  exit 1
}

prepare ()
{
  workload=$*
  $tools/workload "$@" >$plain
  right=$($tools/oracle <$plain | cksum)
  check "$peer <$plain"
}

# race LABEL COMMAND [PEER-COMMAND]
race ()
{
  printf '%-19s %-15s' "$workload" "$1"
  $tools/measure "${RUNS:-11}" "$2" "${3-exec $peer <$plain}"
}

# same_answer LABEL COMMAND [PEER-COMMAND]: a race, once the answer is checked.
same_answer ()
{
  check "$2"
  race "$@"
}

# layout LABEL OPTIONS REWRITE...: the workload as the command rewrites it.
layout ()
{
  label=$1 options=$2
  shift 2
  "$@" <$plain >$input
  same_answer "$label" "exec ./mine-reveal $options <$input"
}

as_fields () { ./mine-reveal --convert=grid | sed 's/./,&/g; s/,//'; }
as_sheets () { as_fields | awk -v RS= '{ side = NF; gsub(/\./, ""); print side "," side "\n" $0 }'; }
as_matrix () { ./mine-reveal --convert=grid | sed "y/.*c!/0101/; $1"; }
matrix () { layout "$1" '--input=digits --all' as_matrix "$2"; }
arrays ()
{
  as_matrix 's/./, &/g; s/, //' |
    awk '/./ { printf "%s%s", rows++ ? "], [" : "[[", $0; next } { print "]]"; rows = 0 }'
}

printf '%-19s %-15s%8s %8s %6s %6s\n' workload how ms peer ratio MiB
for name in tiny mixed sparse ragged dense maze huge huge_maze; do
  prepare $name
  same_answer plain "exec ./mine-reveal <$plain" | tee -a bench.tmp/means
  same_answer portable "MINE_REVEAL_PORTABLE=1 exec ./mine-reveal <$plain"
  case $name in tiny | mixed) ;; *) continue ;; esac

  same_answer pipes "cat $plain | ./mine-reveal | cat" "cat $plain | $peer | cat"
  layout trailing-space '' sed 's/$/ /'
  layout tabs '' tr ' ' '\t'
  # shellcheck disable=SC2016
  layout csv '' awk '{ sub(/ /, ","); printf "%s\r\n", $0 }'
  # shellcheck disable=SC2016
  layout one-line '' awk '{ printf "%s ", $0 } END { print "" }'
  layout comments '' sed 's/.$/& # a pair/'
  layout chinese '' sed "s/.\$/& # $(printf '\345\234\260\351\233\267')/"
  layout utf-16 '' iconv -f UTF-8 -t UTF-16
  layout strict --strict cat
  layout grid --input=grid ./mine-reveal --convert=grid
  layout spaced-grid --input=grid sh -c './mine-reveal --convert=grid | sed "s/./ &/g; s/ //"'
  layout csv-grid --input=grid as_fields
  layout blank-csv --input=grid as_sheets
  # Matrices have no touch, so they are shown whole.
  touched=$right
  right=$(./mine-reveal --convert=grid <$plain | $tools/oracle all | cksum)
  matrix digits ''
  matrix csv-digits 's/./,&/g; s/,//'
  layout arrays '--input=digits --all' arrays
  # Without labels, two boards of one row could be one double-spaced board.
  matrix booleans 's/0/false /g; s/1/true /g; s/^$/Board:/'
  right=$touched
  race json "exec ./mine-reveal --format=json <$plain"
  race verbose "exec ./mine-reveal --verbose <$plain"
done
awk '{ sum += log($5) } END { printf "geometric mean of the plain ratios: %.2f\n", exp(sum / NR) }' bench.tmp/means

# Small drawn boards whose width changes, so that each starts a new pattern.
workload='sides 3-10'
./mine-judge generate --seed=1 --cases=200000 --size=3-10 >$plain
right=$($tools/oracle <$plain | cksum)
layout grid --input=grid ./mine-reveal --convert=grid

# A hundred times the cells should take at most a hundred times as long.
for shape in serpentine spiral comb diagonals checkerboard; do
  for side in 1000 10000; do
    prepare $shape $side
    (RUNS=3; same_answer plain "exec ./mine-reveal <$plain")
  done
done
