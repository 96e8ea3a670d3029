#!/bin/sh
# Seeded folders: no choice of names gives a lower mark than the best program
# with the word gets alone.  A mark is also never given against a wrong attempt
# that has the word and is not set aside.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require python3
use_few_tests
# A wrapper, such as pyenv's, would take most of the time of each run.
ln -s "$(python3 -c 'import sys; print(sys.executable)')" bin/python3
text '1 0\n1 1\n0 0\n' >few/one.in
text '1 1\n1 1\n1 1\n0 0\n' >few/oops.in

edit right.py >right.py
edit right.py 's/in around)/& % 8/' >eight.py
edit right.py 's/n == 0:/n == 0/' >broken.py
echo 'print("oops!")' >starter.py
# These two lack the word.
edit right.py 's/oops/opps/' >typo.py
echo 'print("hello")' >hello.py
verdicts 'AC WA CE WA WA WA' right.py eight.py broken.py starter.py typo.py hello.py
sed 1d out | cut -f 1,3 >alone
holds alone 'right.py\t3\neight.py\t2\nbroken.py\t0\nstarter.py\t0\ntypo.py\t1\nhello.py\t0\n'

# A line for each file: its folder, its name, and the program and its mark.  The
# first four names are not set aside.
awk 'function below(bound) { seed = seed * 75 % 65537; return seed % bound }
  { program[NR - 1] = $0 }
  END {
    seed = 1
    count = split("mine final v1/main src/hw/a test draft old/mine Test2/src/main", name)
    for (folder = 10; folder < 34; folder++)
      for (file = at = below(count); file < at + 3 * 3; file += 3)
        print "s" folder, name[file % count + 1], program[below(NR)], file % count < 4
  }' alone >plan
while read -r folder name program _; do put "$folder/$name.py" <"$program"; done <plan

for option in --no-sandbox --best; do
  mine-judge grade --no-sandbox $option --tests=few --time-limit=30 s[1-3]? >marks 2>err
  awk -v option=$option 'NR == FNR { mark[$1] = $3; next }
    mark[$1] == "-" && option != "--best" || $3 ~ /typo|hello/ { next }
    { checked[$1] }
    mark[$1] !~ /^[0-3]$/ || mark[$1] < $4 { print "too low:", $0 }
    option != "--best" && $5 && $4 > 0 && mark[$1] != $4 { print "no doubt:", $0 }
    END { for (folder in checked) count++; if (count < 9) print "hardly any marks" }' marks plan >faults
  holds faults ''
done
