#!/bin/sh
# The benchmark.  Run it with "make bench"; PEER=program adds a program that
# reads judge input, and RUNS sets how many times each is timed.

set -eu
runs=${RUNS:-15}
tools=tests/bin
input=bench.tmp/input
mkdir -p bench.tmp
trap 'rm -rf bench.tmp' EXIT

# row LABEL RUNS PROGRAM [ARG]...: check the output, then time the program.
row ()
{
  label=$1 times=$2
  shift 2
  if test "$label" != cat && test "$("$@" <$input | cksum)" != "$right"; then
    echo "bench: $label gives a wrong answer on $workload" >&2
    exit 1
  fi
  printf '%-20s %-9s' "$workload" "$label"
  $tools/measure "$times" $input "$@"
}

prepare ()
{
  workload=$*
  $tools/workload "$@" >$input
  right=$($tools/oracle <$input | cksum)
}

printf '%-20s %-9s%9s %7s %7s\n' workload program ms MB/s MiB
for name in tiny mixed sparse ragged dense maze huge huge_maze; do
  prepare $name
  row tuned "$runs" ./mine-reveal
  (export MINE_REVEAL_PORTABLE=1; row portable "$runs" ./mine-reveal)
  row oracle 1 $tools/oracle
  test -z "${PEER-}" || row peer "$runs" "$PEER"
  row cat "$runs" cat
done

# A hundred times the cells should take about a hundred times as long.
for shape in serpentine spiral comb diagonals checkerboard; do
  for side in 1000 10000; do
    prepare $shape $side
    row tuned "$runs" ./mine-reveal
  done
done
