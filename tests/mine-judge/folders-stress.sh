#!/bin/sh
# stress has no sandbox, so it runs no program of a folder that lacks the word,
# unless that is the only one.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require cc
use_few_tests
use_c_pieces
edit right.c >right
edit right.c "$no_eight" >wrong
edit right.c s/oops/opps/ >opps

# tidy [STRING]: a program that must not be run.  It prints the string.
tidy ()
{
  echo "#include <stdio.h>
int main (void) { fputs (\"${1-done}\", stdout); return !fopen (\"$scratch/ran\", \"w\"); }"
}
# stress STATUS [OPTION | FOLDER]...
stress ()
{
  status=$1
  shift
  run "$status" mine-judge stress --time-limit=30 --rounds=0 "$@"
  test ! -e ran || fail "$*: a program without the word was run"
  rm -f ran
}

folder home mine.c=wrong
tidy >home/tidy.c
stress 1 home
mentions err "expected '8'"
mentions err 'is not on: tidy.c (not run)'
put home/mine.c <opps
stress 2 home
mentions err "home: no program was tested, because none seems to print 'oops!'; give the file, or use --exclude=PATTERN to leave only one of: mine.c, tidy.c"
: >home/unused.h
stress 1 --exclude=tidy.c home
mentions err opps

# Only the exact word makes a program safe.  Its layout may be wrong.
for string in 'Oops: %s' 'Oops!' oopsie 'oops!!'; do
  folder near mine.c=wrong
  tidy "$string" >near/tidy.c
  stress 1 near
done
for string in ' oops!' 'oops!\\r\\n'; do
  sed "s/\"oops!/\"$string/" right >near/mine.c
  stress 1 near
  mentions err 'Files used: mine.c'
done

# No program is the only one beside a solution whose "main" is mistyped.
sed 's/^main (void)/mian (void)/' right | put mian/mine.c
{ echo '#include "tidy.h"'; tidy; } >mian/tidy.c
: >mian/tidy.h
stress 1 mian
mentions err 'does not compile'
sed 's/^main (void)/mian (void)/; s/oops/Oops/' right >mian/mine.c
stress 2 mian
mentions err 'leave only one of: mine.c, tidy.c'

# Nor is a test that includes the solution.
folder tested mine.c=opps
{ echo '#define main solve'; echo '#include "mine.c"'; echo '#undef main'; tidy; } >tested/test.c
stress 2 tested
mentions err 'no program was tested'

# The only program may have any name, and an archive does not count.
folder only test.c=opps hw.zip=right
: >only/unused.h
stress 1 only
mentions err opps

# A program is run no further than the choice needs.  These two fail on the first
# boards, and make the file "ran" on a large one.
spy="s|int mines;|& if (side > 5) fopen (\"$scratch/ran\", \"w\");|"
edit right.c "$spy; s/'0' + count/'1' + count/" | put early/mine.c
: >early/unused.h
stress 1 early
edit right.c "$spy; $no_eight" >early/mine.c
echo "$hello" | sed s/hello/oops!/ >early/starter.c
stress 1 early

# Nor is a program built that is further away.
folder course mine.c=wrong lab1/exercise.c=opps
log_compiler
stress 1 course
! grep exercise compiled || fail 'another exercise is built'
unset CC

folder two a.c=right b.c=wrong
tidy >two/tidy.c
stress 2 two
rivals 'a.c: AC, 18' 'b.c: WA, 12'
! grep -e --best -e --starter err || fail 'stress has no such option'
