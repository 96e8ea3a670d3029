#!/bin/sh
# A folder gets the mark of its best program, or "??" if that has a rival.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require cc
use_few_tests
use_c_pieces

# Of the two tests, "wrong" and "opps" pass this one.  "starter" passes none.
text '1 0\n1 1\n0 0\n' >few/one.in
edit right.c >right
edit right.c "$no_eight" >wrong
edit right.c s/oops/opps/ >opps
edit right.c "$broken" >typo
echo "$hello" | sed s/hello/oops!/ >starter
echo "$hello" >hello

# folder NAME FILE=SOURCE...
folder ()
{
  name=$1
  shift
  for pair; do put "$name/${pair%=*}" <"${pair#*=}"; done
}

# What a program does gives the mark, and not its name or its word.
folder tidy starter.c=starter Mine/main.c=right
folder misspelled starter.c=starter mine.c=opps
folder unfinished starter.c=starter mine.c=typo
folder equal a.c=wrong 'a - Copy.c=wrong'
folder wordless a.c=hello b.c=opps
folder game mine.c=right tempCodeRunnerFile.c=typo
sed 's/oops!/Oops, try again/' typo >game/guess.c
verdicts 'AC WA CE WA WA AC' --reports=said tidy misspelled unfinished equal wordless game
programs Mine/main.c mine.c mine.c a.c b.c mine.c
holds err ''
mentions said/tidy.txt 'Other programs, which this report is not on: starter.c'

# A rival is an attempt with a lower mark.  Every mark is shown.
folder four v1.c=opps v2.c=right v3.c=typo hello.c=hello
edit right.c 's/oops!/& /; s/putchar (.\\n.);/puts (" ");/' >four/v4.c
verdicts '??' --reports=said four
told "four: no mark, because it is not clear which files are meant:
  v2.c: AC, 2 of 2 tests passed; to leave it out: --exclude='./four/v2.c'
  v1.c: WA, 1 of 2 tests passed; to leave it out: --exclude='./four/v1.c'
  v3.c: CE, 0 of 2 tests passed; to leave it out: --exclude='./four/v3.c'
  v4.c: PE, 0 of 2 tests passed; to leave it out: --exclude='./four/v4.c'
  To give it the first of these marks, use --best."
sed '1s/^mine-judge: //' err | same - said/four.txt

# The advice works as it stands, and on no other file.
folder "O'Neil [2]" mine.c=wrong "O'Neil [2]/mine.c=right"
folder next mine.c=right hello.c=hello
verdicts '??' "O'Neil [2]/"
eval "verdicts 'AC AC' $(sed -n 's/.*WA.*out://p' err) O*/ next"

# What is set aside is ignored if it is worse, and doubted if it is better.
folder aside latest.c=right
for file in old/a.c mineOld.c GUITest.c BoardTester.c unittests.c a_BAK2.c 'My Backup/a.c' tests/a.c draft.c; do
  put "aside/$file" <typo
done
folder wrapped 'Test 3/mine.c=right' 'Test 3/mine_old.c=wrong'
folder test test.c=right starter.c=starter
folder backup mine.c=hello old/mine.c=right
verdicts 'AC AC ?? ??' aside wrapped test backup
rivals 'test.c: AC, 2' 'starter.c: WA, 0' 'old/mine.c: AC, 2' 'mine.c: WA, 0'
verdicts 'AC AC AC' --best four test backup
programs v2.c test.c old/mine.c
holds err ''

# A main source that does not compile is taken to use the helper with the word.
# A copy beside a helper is no rival, nor is a start that passes nothing.
solve >board
echo "$calls" >start
echo "$calls oops" >bad-start
folder copy final.c=bad-start board.c=board v1/main.c=start v1/board.c=board
folder two-starts cli.c=start board.c=board 'board (1).c=board'
echo 'int solve (void); int main (void) { return solve () + 1; }' >two-starts/menu.c
verdicts '?? AC' copy two-starts
rivals 'v1/main.c: AC, 2' 'final.c: CE, 0'
eval "verdicts CE $(sed -n 's/.*AC.*out://p' err) copy"
programs final.c

# If none passes a test, the report is on the likeliest.
echo 'int main (void) { return 1; }' >crashes
sed 's/^main (void)/mian (void)/' right >mistyped
folder broken a.c=hello bb.c=crashes test.c=starter
folder word a.c=crashes bb.c=starter
folder no-main a.h=hello bb.c=mistyped
folder helper a.c=board bb.c=hello
verdicts 'RE WA CE WA' broken word no-main helper
programs bb.c bb.c bb.c bb.c

# Nor is a mark of 0 given beside what may be the solution.
for file in final.tar.gz Mine.IPYNB mine.c.txt; do
  folder "with $file" hello.c=hello "$file=right"
  verdicts '??' "with $file"
  rivals 'hello.c: WA, 0' "$file: may be the solution"
  verdicts WA --exclude="$file" "with $file"
done
# The report has all of a long message.
folder many hello.c=hello
for letter in a b c d e f g h i j k l m n o p q r s t; do
  : >"many/$(repeat 200 $letter).zip"
done
verdicts '??' --reports=said many
sed '1s/^mine-judge: //' err >expected
same expected said/many.txt
folder unpacked hw.zip=right hw/mine.c=wrong
folder notes hello.c=hello notes.txt=right .mine.c.swp=right
verdicts 'WA WA' unpacked notes
verdicts WA --best 'with mine.c.txt'

# This compiler lists its sources.
cat >compiler <<END
#!/bin/sh
for word; do case \$word in *.c) echo "\$word" >>"$scratch/compiled" ;; esac; done
exec cc "\$@"
END
chmod +x compiler

# What is further than the solution is not built, and a helper is compiled once.
folder course game/a.c=start game/b.c=start exercise.c=hello lab1/exercise.c=hello
solve "$no_eight" | put course/game/cells/board.c
export CC="$scratch/compiler"
verdicts WA course
! grep exercise compiled || fail 'another exercise is built'
grep -q 'sanitizers do not work' err || test "$(grep -c board.c compiled)" = 2 || fail "not once in each build: $(cat compiled)"
# For a mark of 0 a library is, but not its tests.
folder library mine.c=starter kit/demo.c=hello kit/test/kit.c=hello
verdicts WA library
unset CC
mentions compiled kit/demo.c
! grep kit/test compiled || fail "a library's test is built"

# stress has no sandbox, so it runs no program that lacks the word, unless that
# is the only one.
folder home mine.c=wrong
echo "#include <stdio.h>
int main (void) { return remove (\"$scratch/notes/notes.txt\"); }" >home/tidy.c
run 1 mine-judge stress --time-limit=30 home
mentions err "expected '8'"
put home/mine.c <opps
run 2 mine-judge stress --time-limit=30 home
mentions err "home: no program was tested, because none seems to print 'oops!'; give the file, or use --exclude=PATTERN to leave only one of: mine.c, tidy.c"
test -e notes/notes.txt || fail 'a program without the word was run'
: >home/unused.h
run 1 mine-judge stress --time-limit=30 --exclude=tidy.c home
mentions err opps
folder two a.c=right b.c=wrong
run 2 mine-judge stress --time-limit=30 two
rivals 'a.c: AC, 18' 'b.c: WA, 12'
! grep -e --best err || fail 'stress has no such option'
