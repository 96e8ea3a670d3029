#!/bin/sh
# A folder's mark is that of the version that was handed in, or "??".

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

require cc
use_few_tests
use_c_pieces

# $no_eight passes this test, and fails the other.
text '1 0\n1 1\n0 0\n' >few/one.in
edit right.c >right
edit right.c "$no_eight" >wrong
edit right.c "$broken" >typo

# What is set aside earns no mark, unless nothing else is a version.
put aside/latest.c <wrong
for file in old/a.c mineOld.c GUITest.c BoardTester.c unittests.c a_BAK2.c 'My Backup/a.c' tests/a.c draft.c; do put "aside/$file" <right; done
put 'wrapped/Test 3/mine.c' <typo
put 'wrapped/Test 3/mine_old.c' <right
put only/test.c <right
echo "$hello" >only/hello.c
# A main.c that has lost the word still comes before its old copy.
echo 'int main (void) { unfinished }' | put lost/main.c
put lost/old/main.c <right
verdicts 'WA CE AC CE' aside wrapped only lost
programs latest.c 'Test 3/mine.c' test.c main.c
holds err ''

# Rivals: a version that passes fewer tests, and a file with the word that the
# best does not use, also in UTF-16 or in capitals.
put two/mine.c <wrong
put two/folder/mine2.c <right
put unused/mine.c <right
sed 's/oops/OOPS/' typo >unused/final.c
put wide/mine.c <right
text '\377\376"\0o\0o\0p\0s\0"\0' >wide/final.c
solve | put starts/board.c
echo "$calls" >starts/a.c
printf '%s\n' 'int solve (void), puts (const char *); int main (int count, char **words) { return count ? puts ("0\n") < 0 : solve (); }' >starts/b.c
verdicts '?? ?? ?? ??' --reports=said two unused wide starts
rivals two "$(unused mine.c folder/mine2.c)"
rivals unused "$(unused final.c mine.c)"
rivals wide "$(unused final.c mine.c)"
rivals starts "$(lower b.c a.c)"
mentions said/two.txt 'folder/mine2.c does not use; leave out the wrong ones with --exclude=PATTERN'
run 2 mine-judge stress --time-limit=30 two
rivals two "$(lower mine.c folder/mine2.c)"
verdicts WA --exclude=folder two

# No rivals: versions with one mark, a template's comment, a start that passes
# nothing, even with the word, and an exact copy.
put equal/a.c <wrong
{ cat wrong; echo; } >'equal/a - Copy.c'
solve | put tidy/board.c
cp tidy/board.c 'tidy/board (1).c'
echo "$calls" >tidy/cli.c
echo 'int solve (void), puts (const char *); int main (void) { puts ("Oops"); return solve (); }' >tidy/main.c
printf '%s /* Print "oops!" here.  */\n// Or "oops"\n' "$hello" >tidy/template.c
verdicts 'WA AC' --reports=said equal tidy
programs a.c cli.c
mentions said/tidy.txt 'Files used: cli.c, board'

# Another exercise may have the word in a sentence.  It passes no test, and so is
# no version; but only a solution that is not set aside is surely meant instead.
for folder in game game-typo game-wordless game-aside; do
  echo "$hello" | sed 's/hello/Oops, wrong number/' | put $folder/main.c
done
put game/mine.c <right
echo 'puts ("oops!");' >game/tempCodeRunnerFile.c
put game-typo/mine.c <typo
sed 's/oops/boom/' right >game-wordless/mine.c
put game-aside/test.c <right
sed 's/oops!/Oops, a mine/' right | put sentence/final.c
put sentence/old/mine.c <right
verdicts 'AC CE WA ?? WA' game game-typo game-wordless game-aside sentence
programs mine.c mine.c mine.c - final.c
rivals game-aside "$(unused main.c test.c)"

# A broken start is a version, so no copy of it takes its place.
solve | put start/board.c
echo "$calls oops" >start/final.c
echo "$calls" | put start/old/main.c
solve | put copy/board.c
cp start/final.c copy
solve | put copy/v1/board.c
echo "$calls" >copy/v1/main.c
verdicts 'CE ??' start copy
rivals copy "$(unused board.c v1/main.c)"

# With no version, all programs count.  If none passes a test, the report is on
# one that is broken, and then on one with the word.
for folder in wordless crashes mistyped silent; do echo "$hello" | put $folder/a.c; done
sed 's/oops/boom/' right >wordless/b.c
echo 'int main (void) { return 1; }' >crashes/b.c
sed 's/^main (void)/main (void/' right >mistyped/b.c
echo 'char *word = "oops"; int main (void) { return 0; }' >silent/b.c
verdicts 'WA RE CE WA' wordless crashes mistyped silent
programs b.c b.c b.c b.c

# This compiler lists its sources.
cat >compiler <<END
#!/bin/sh
for word; do case \$word in *.c) echo "\$word" >>"$scratch/compiled" ;; esac; done
exec cc "\$@"
END
chmod +x compiler

# Other exercises and libraries are not built, and a helper is compiled once.
for i in 1 2 3; do echo "$calls" | put course/start$i.c; done
solve "$no_eight" | put course/game/cells/board.c
for file in exercise.c lab1/exercise.c game/cells/exercise.c; do echo "$hello" | put course/$file; done
echo 'void exit (int); void touch (void) { exit (1); }' | put course/kit/exercise.c
(export CC="$scratch/compiler"; verdicts WA course)
! grep exercise compiled || fail 'another exercise is built'
grep -q 'sanitizers do not work' err || test "$(grep -c board.c compiled)" = 2 || fail "not once in each build: $(cat compiled)"

# A missing compiler matters only to a version.
put other/mine.c <right
echo "$hello" >other/main.cpp
(export CXX=absent-c++; verdicts AC other; cp right other/main.cpp; no_verdict absent-c++ other)
