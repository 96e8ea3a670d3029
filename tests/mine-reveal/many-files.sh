#!/bin/sh
# The manual's recipe for GNU parallel gives the bytes of one process.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

require parallel
PARALLEL_HOME=$scratch/parallel-home PARALLEL='--will-cite --jobs 3'
export PARALLEL_HOME PARALLEL

for seed in 1 2 3 4 5 6 7 8 9 10 11; do
  mine-judge generate --seed=$seed --cases=$((100 / seed)) >"part $seed.txt"
done
mine-reveal ./*.txt >right
run 0 sh -c "$(sed -n 's/\\-/-/g; s/^\$ parallel --keep/parallel --keep/p' "$abs_top_srcdir/doc/mine-reveal.1")"
same right answers.out
