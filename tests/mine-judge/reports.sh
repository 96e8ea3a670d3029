#!/bin/sh
# grade --reports writes feedback for each solution.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require cc
use_few_tests
mkdir -p class/ann class/bob class/cat class/dan
edit right.c >class/ann/a.c
edit right.c "s/'0' + count/& % 8/" >class/bob/a.c
edit right.c 's/int mines;/int mines/' >class/cat/a.c
: >class/dan/hw.zip
verdicts 'AC WA CE ??' --reports=for/them class/*/
mentions for/them/class_ann.txt 'Tests passed: 1 of 1'
mentions for/them/class_cat.txt '  | class/cat/a.c:'
mentions for/them/class_dan.txt 'the folder holds: hw.zip'

# It is what stress says, on the teacher's test, and then the shrunk input.
mine-judge stress --time-limit=30 class/bob >input 2>err
{
  text 'Files used: a.c\nTests passed: 0 of 1\nFirst failed test: all\n\n'
  sed '1,2d; $d' err
  text '\nThe failing input:\n'
  mine-reveal --convert=judge input
} >right
same right for/them/class_bob.txt

# Printable UTF-8 is kept in the C locale too, and nothing else is.
name=$(text 'Zo\303\253\302\233\342\200\250\342\200\256\377')
if mkdir "$name" 2>/dev/null; then
  verdicts '??' --reports=names "$name"
  shown=$(text 'Zo\303\253')'\u009b\u2028\u202e\xff'
  mentions out "$shown	??"
  mentions "names/$name.txt" "$shown: "
fi

# A report is replaced; after trouble, an old one does not stay.
edit right.c >class/bob/a.c
rm -r class/ann
run 2 mine-judge grade --no-sandbox --tests=few --time-limit=30 --reports=for/them class/ann class/bob
mentions for/them/class_bob.txt 'Tests passed: 1 of 1'
test ! -e for/them/class_ann.txt || fail 'an old report stays'

run 2 mine-judge grade --no-sandbox --reports=new class/bob/ class_bob
holds out ''
mentions err "two solutions would share the report 'new/class_bob.txt'"
run 2 mine-judge grade --no-sandbox --reports=sample class/bob
holds out ''
mkdir -p new/class_bob.txt
run 2 mine-judge grade --no-sandbox --tests=few --time-limit=30 --reports=new class/bob
mentions out 'class/bob	AC'
mentions err 'new/class_bob.txt: '

# A failure that needs the test just as it is written gets that as its input.
printf '#!/bin/sh\nexec solution SORTED_MINES\n' >sorted
printf '#!/bin/sh\necho oops\n' >oops
chmod +x sorted oops
text '3 2\n3 1\n1 1\n2 2\n0 0\n' >few/all.in
verdicts WA --reports=. sorted
mentions sorted.txt 'the way in which this test is written matters'
tail -n 5 sorted.txt | same few/all.in -
# One that only fails in another way then is not said to pass.
printf '#!/bin/sh\ngrep -q -x "1  1" || exit 3\n' >spaced
chmod +x spaced
text '1 0\n1  1\n0 0\n' >few/all.in
verdicts WA --reports=. spaced
! grep 'passes the same' spaced.txt || fail 'a hint without cause'
text '300 1\n1 1\n300 300\n0 0\n' >few/all.in
verdicts WA --reports=. oops
tail -n 4 oops.txt | same few/all.in -

# A test need not have a case.
printf '#!/bin/sh\nexit 3\n' >fails
chmod +x fails
text '0 0\n' >few/all.in
verdicts 'RE WA' --reports=. fails oops
mentions fails.txt 'exit status 3'
tail -n 1 fails.txt | same few/all.in -

# Ctrl-C leaves whole reports, and the older one of the solution that it stops.
printf '#!/bin/sh\n: >started\nexec sleep 90\n' >waits
chmod +x waits
echo older | put cut/waits.txt
harness foreground mine-judge grade --no-sandbox --tests=few --time-limit=90 --reports=cut fails waits >out 2>err &
await test -e started
kill -s INT $!
wait $!
test "$(kill -l $?)" = INT || fail 'not ended by SIGINT'
same fails.txt cut/fails.txt
holds cut/waits.txt 'older\n'
test "$(echo cut/*)" = 'cut/fails.txt cut/waits.txt' || fail 'an unfinished report stays'

# Wide cascades that take too long only together still get their hint.
cat >slow <<'EOF'
#!/bin/sh
input=$(cat)
test "$(echo "$input" | solution | tr -c -d 0 | wc -c)" -lt 500 || exec sleep 30
echo "$input" | solution
EOF
chmod +x slow
{ repeat 2 '16 0\n1 1\n' && echo 0 0; } >few/all.in
verdicts TLE --time-limit=1 --reports=. slow
mentions slow.txt 'case 2 (N = 16, M = 0)'
mentions slow.txt 'mark it when it enters'

test "$USE_NLS" = yes || exit 0
use_locales
verdicts WA --language=de --reports=. oops
mentions oops.txt 'Falsche Antwort'
