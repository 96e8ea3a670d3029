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
mentions said/tidy.txt 'Other programs, which this report is not on: starter.c (WA)'
mentions said/game.txt 'is not on: guess.c (CE)'

# A rival is an attempt with a lower mark.  Every mark is shown.
folder four v1.c=opps v2.c=right v3.c=typo hello.c=hello
edit right.c 's/oops!/& /; s/putchar (.\\n.);/puts (" ");/' >four/v4.c
verdicts '??' --reports=said four
told "four: no mark, because it is not clear which files are meant:
  v2.c: AC, 2 of 2 tests passed; to leave it out: --exclude='./four/v2.c'
  v1.c: WA, 1 of 2 tests passed; to leave it out: --exclude='./four/v1.c'
  v3.c: CE, 0 of 2 tests passed; to leave it out: --exclude='./four/v3.c'
  v4.c: PE, 0 of 2 tests passed; to leave it out: --exclude='./four/v4.c'
  To give it the first of these marks, use --best.
  If you handed out one of them, name it with --starter=PATH."
sed '1s/^mine-judge: //' err | same - said/four.txt

# So is a final version that hangs, needs too much memory, or has undefined
# behaviour behind its wrong answers.
echo 'int main (void) { for (volatile const char *s = "oops!"; *s;) continue; }' >hangs
edit right.c 's/int mines;/& static volatile char big[90 << 20]; for (int i = 0; i < 90 << 20; i += 999) big[i] = 1;/' >hoards
edit right.c "s/putchar (shown.row..column. ?.*/putchar (shown[row][column - 2] ? '9' : '?');/" >outside
for kind in hangs hoards outside; do folder final-$kind final.c=$kind v1.c=wrong; done
verdicts '??' --time-limit=0.2 final-hangs
rivals 'final.c: TLE, 0'
verdicts '??' final-hoards
rivals 'final.c: MLE, 0'
mine-judge grade --no-sandbox --tests=few --time-limit=30 final-outside >out 2>err
if grep -q 'sanitizers do not work' err; then
  skip_check 'the compiler has no sanitizers'
else
  rivals 'final.c: RE, 0'
fi

# The advice works as it stands, and on no other file.
folder "O'Neil [2]" mine.c=wrong "O'Neil [2]/mine.c=right"
folder next mine.c=right hello.c=hello
verdicts '??' "O'Neil [2]/"
eval "verdicts 'AC AC' $(sed -n 's/.*WA.*out://p' err) O*/ next"

# So it does for a name that cannot be shown: one in GBK, one with a line end,
# and in stress one in UTF-8.  Some file systems refuse the first.
for file in '\311\250\300\327.c' 'a\n100%% '"it's"'.c' 'L\303\266sung [2].c'; do
  rm -rf odd && folder odd mine.c=right
  cp wrong "odd/$(text "$file")" || { skip_check "no file can be named $file"; continue; }
  verdicts '??' odd
  eval "verdicts AC $(sed -n 's/.*WA.*out://p' err) odd"
done
run 2 mine-judge stress --time-limit=30 odd
mentions err "--exclude=\"\$(printf './odd/L\\303\\266sung [2].c')\""
eval "run 0 mine-judge stress --time-limit=30 --rounds=0 $(sed -n 's/.*WA.*out://p' err) odd"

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
sed s/oops/opps/ mistyped >mistyped-opps
folder wordless-no-main a.h=hello bb.c=mistyped-opps
verdicts 'RE WA CE WA CE' broken word no-main helper wordless-no-main
programs bb.c bb.c bb.c bb.c bb.c

# A mistyped "main" does not pass for the helper of a broken old version.
folder old-typo old.c=bad-start final.c=mistyped v1.c=wrong
verdicts '??' old-typo
rivals 'final.c: CE, 0'

# Of equal marks, the report is on the program that gets further, or else is larger.
sed s/oops/Oops/ right >capital
folder further a.c=wrong bb.c=capital
folder larger a.c=right bb.c=start board.c=board
verdicts 'WA AC' further larger
programs bb.c bb.c
mkdir hard && cp few/all.in hard
verdicts WA --tests=hard misspelled
programs mine.c

# A program that is set aside wins against one that it includes.
{ cat board; echo 'int main (void) { return 0; }'; } | put caller/mine.c
printf '#define main unused\n#include "mine.c"\n#undef main\n%s\n' "$calls" >caller/test.c
verdicts AC caller
programs test.c

# A choice of helpers is a doubt for the best program, and for one with the word
# that is not set aside; but not for another exercise.
echo 'int solve (void) { return 0; }' >empty-board
solve s/oops/opps/ >opps-board
sed 's/return/const char *word = "oops!"; return !word + /' start >word-start
folder best-lacks main.c=start a.c=empty-board b.c=opps-board
folder word-lacks mine.c=capital main.c=word-start a.c=empty-board b.c=opps-board
folder old-lacks mine.c=right old.c=word-start a.c=empty-board b.c=opps-board
folder other-lacks mine.c=capital main.c=start a.c=empty-board b.c=opps-board
verdicts '?? ?? AC WA' best-lacks word-lacks old-lacks other-lacks

# A program that does not compile is no rival for the word of the best's helper.
printf '#include "board.c"\nint main (void) { oops }\n' >includer
folder shared main.c=start board.c=board menu.c=includer
verdicts AC shared

# Only a full mark is given beside what may be the solution, even with --best.
for file in final.tar.gz Mine.IPYNB mine.c.txt; do
  folder "with $file" v1.c=wrong "$file=right"
  verdicts '??' --best "with $file"
  rivals 'v1.c: WA, 1' "$file: may be the solution"
  verdicts WA --exclude="$file" "with $file"
done
verdicts '??' 'with mine.c.txt'
told "with mine.c.txt: no mark, because it is not clear which files are meant:
  v1.c: WA, 1 of 2 tests passed
  mine.c.txt: may be the solution, once it is unpacked, exported or renamed; to leave it out: --exclude='./with mine.c.txt/mine.c.txt'"
# The report has all of a long message.
folder many hello.c=hello
for letter in a b c d e f g h i j k l m n o p q r s t; do
  : >"many/$(repeat 200 $letter).zip"
done
verdicts '??' --reports=said many
sed '1s/^mine-judge: //' err >expected
same expected said/many.txt
folder unpacked hw.zip=right hw/mine.c=wrong
folder perfect hw.zip=right hw/mine.c=right
folder notes hello.c=hello notes.txt=right .mine.c.swp=right
folder built mine.c=wrong
cc -c -o built/mine.c.o built/mine.c
verdicts '?? AC WA WA' unpacked perfect notes built
mentions err "are unpacked, use --exclude='*.zip'"
verdicts WA --exclude='*.zip' unpacked
