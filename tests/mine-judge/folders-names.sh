#!/bin/sh
# Seeded folders: none gets a lower mark in silence than one of its programs gets
# alone, unless that is set aside and lacks the word.  Nor is a mark given against
# a wrong attempt that has the word and is not set aside.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

use_few_tests
use_real_python
text '1 0\n1 1\n0 0\n' >few/one.in
text '1 1\n1 1\n1 1\n0 0\n' >few/oops.in
text '2 0\n1 1\n0 0\n' >few/two.in

edit right.py >right.py
edit right.py 's/in around)/& % 8/' >eight.py
edit right.py 's/n == 0:/n == 0/' >broken.py
echo 'print("oops!"); print()' >starter.py
# These lack the word.  The first row that late.py prints is wrong.
edit right.py 's/oops/opps/' >typo.py
sed 's/todo += around/todo += around * (n < 100)/' typo.py >late.py
echo 'print("hello")' >hello.py
verdicts 'AC WA CE WA WA WA WA' right.py eight.py broken.py starter.py typo.py late.py hello.py
passed 4 3 0 1 2 2 0
# The starter is in many folders.
sed '1d; /^starter/{p;p;}' out | cut -f 1,3 >alone

# A line for each file: its folder, its name, its program, the mark of that, and
# whether it is set aside.
awk 'function below(bound) { seed = seed * 75 % 65537; return seed % bound }
  { program[NR - 1] = $0 }
  END {
    seed = 1
    count = split("mine final v1/main src/hw/a work/final/mine hw/b test draft old/mine Test2/src/main", name)
    for (folder = 10; folder < 40; folder++)
      for (file = at = below(count); file < at + 3 * 3; file += 3)
        print "s" folder, name[file % count + 1] ".py", program[below(NR)], (file % count >= 6)
  }' alone >plan
while read -r folder name program _; do put "$folder/$name" <"$program"; done <plan

for option in --no-sandbox --best --starter=starter.py; do
  mine-judge grade --no-sandbox $option --tests=few --time-limit=30 s[1-3]? >marks 2>err
  awk -v option=$option 'NR == FNR { mark[$1] = $3; marked[$1] = $8; next }
    { has_word = $3 !~ /typo|late|hello/; is_aside = $5 }
    option ~ /starter/ && $3 ~ /starter/ { if (marked[$1] == $2) print "not its own:", $0; next }
    mark[$1] == "-" && option != "--best" || is_aside && !has_word { next }
    { checked[$1] }
    mark[$1] !~ /^[0-4]$/ || mark[$1] < $4 { print "too low:", $0 }
    option != "--best" && has_word && !is_aside && $4 > 0 && mark[$1] != $4 { print "no doubt:", $0 }
    END { for (folder in checked) count++; if (count < 9) print "hardly any marks" }' marks plan >faults
  holds faults ''
done
