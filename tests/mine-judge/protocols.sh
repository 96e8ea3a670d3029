#!/bin/sh
# The operands, reports and exit statuses that judge systems rely on.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

sed 's/000012/000011/' answer >wrong
sed '$d' answer >layout
sed 's/^9 10$/9 10 /' sample >sloppy
echo x >bad
mkdir feedback

while read -r file plain testlib kattis words; do
  run "$plain" mine-judge check sample "$file" answer
  run "$testlib" mine-judge check --protocol=testlib sample "$file" answer report
  grep -q "^$words " err || fail "$file: no '$words' first"
  same err report
  run "$kattis" mine-judge check --protocol=kattis sample answer feedback/ -x --y <"$file"
  mine-judge check sample "$file" >reason
  same reason feedback/judgemessage.txt
done <<EOF
answer 0 0 42 ok
wrong 1 1 43 wrong answer
layout 1 2 43 wrong output format
EOF

# The judge's own trouble never passes for a verdict on the contestant.
for files in 'sample wrong' 'bad answer' 'absent answer' 'sample feedback' 'sample absent'; do
  input=${files% *} key=${files#* }
  run 2 mine-judge check "$input" answer "$key"
  run 2 mine-judge check --protocol=kattis "$input" "$key" feedback <answer
  run 3 mine-judge check --protocol=testlib "$input" answer "$key"
  head -n 1 err | grep -q '^FAIL ' || fail "$files: no FAIL first"
done
run 3 mine-judge check --bogus --protocol=testlib sample answer answer
run 3 mine-judge check --protocol=testlib sample answer
run 3 mine-judge check --protocol=testlib sample answer answer absent/report
run 2 mine-judge check --protocol=kattis sample answer absent <answer
run 2 mine-judge check --protocol=kattis sample answer "$(repeat 5000 x)" <answer
if test -w /dev/full; then
  run 3 mine-judge check --protocol=testlib sample answer answer /dev/full
  mentions err 'FAIL mine-judge: /dev/full: No space left'
fi
run 2 mine-judge check - - <sample
mentions err 'Only one of the files can be standard input'

# Only a wrong cell in the answer file blocks a verdict.
: >empty
{ text '\357\273\277'; cat answer; } >marked
for key in layout empty marked; do
  run 0 mine-judge check sample answer $key
  run 42 mine-judge check --protocol=kattis sample $key feedback <answer
  run 1 mine-judge check --protocol=testlib sample wrong $key
done

# testlib's further arguments, and its report in XML for every verdict.
text '<&\377\001\n' >hostile
while read -r file key status outcome; do
  echo stale >report
  run "$status" mine-judge check --protocol=testlib --testset tests --group '' sample "$file" "$key" report -appes
  sed -n '1s/^<?xml[^>]*><result outcome="\([a-z-]*\)">[^<>]*$/\1/p' report >outcome
  holds outcome "$outcome\n"
  ! command -v xmllint >/dev/null || xmllint --noout report || fail "$file: not XML"
done <<EOF
answer answer 0 accepted
hostile answer 1 wrong-answer
layout answer 2 presentation-error
absent answer 2 presentation-error
answer wrong 3 fail
answer absent 3 fail
EOF
run 3 mine-judge check --protocol=testlib sample answer answer -APPES
mentions err 'FAIL mine-judge: missing operand'
run 0 mine-judge validate --protocol=testlib --testset tests --group 1 --testOverviewLogFileName log <sample
holds log ''

# No warning comes before testlib's words, or changes them.
{ echo Title; cat sample; } >titled
run 0 env MINE_REVEAL_LOCALEDIR=absent mine-judge check --language=de --protocol=testlib titled answer answer
holds err 'ok Accepted.\n'

{ text 'MU\363\001'; cat sample; } >marked
run 0 mine-judge validate --protocol=testlib --testMarkupFileName markup <sample
same marked markup
run 0 mine-judge validate --protocol=testlib --testMarkupFileName stdout --testOverviewLogFileName stdout sample
same marked out
run 3 mine-judge validate --protocol=testlib --testMarkupFileName stdout <bad
holds out ''
run 3 mine-judge validate --protocol=testlib --testOverviewLogFileName absent/log <sample
mentions err 'absent/log: No such file'
run 1 mine-judge validate sloppy sample bad
cut -d : -f 2 err | uniq >named
holds named ' sloppy\n bad\n'
run 2 mine-judge validate absent sloppy

while read -r protocol valid invalid trouble; do
  run "$valid" mine-judge validate --protocol="$protocol" <sample
  holds out ''
  holds err ''
  run "$invalid" mine-judge validate --protocol="$protocol" sloppy
  mentions err 'sloppy:1:5: '
  run "$trouble" mine-judge validate --protocol="$protocol" absent
  run "$trouble" mine-judge validate --protocol="$protocol" feedback
done <<EOF
plain 0 1 2
testlib 0 3 3
kattis 42 43 2
EOF
