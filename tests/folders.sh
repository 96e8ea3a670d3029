#!/bin/sh
# A folder is one solution.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

require cc
use_few_tests
# put FILE: make it of standard input.
put () { mkdir -p "${1%/*}" && cat >"$1"; }

edit right.c | put 'Ann Lee/hw 1/src/mine.c'
for file in report.docx mine.h __MACOSX/hw/._mine.c __MACOSX/mine.c .git/old.c .mine.c \
  build/CMakeFiles/id.c venv/bin/activate.py; do
  echo 'no source' | put "Ann Lee/$file"
done
edit right.c 's/^touch (/touch_ (/; s/^static void$/void touch (int, int); void/' | put two/main.c
echo 'void touch_ (int, int); void touch (int r, int c) { touch_ (r, c); }' | put two/lib/touch.c
ln -s 'Ann Lee' link
edit right.c | put '@project/hw 1/include/mine/all.h'
echo '#include <mine/all.h>' | put '@project/hw 1/src/main.c'
verdicts 'AC AC AC AC' 'Ann Lee' two/ link @project
holds err ''

# Nothing but a source is ever run, and no link is followed.
printf '#!/bin/sh\n: >"%s/ran"\n' "$scratch" | put none/a.out
chmod +x none/a.out
ln -s ../two/main.c none/main.c
mkfifo none/pipe.c
edit right.c | put twice/a.c
edit right.c | put twice/b.c
edit right.c | put mixed/a.c
edit right.py | put mixed/a.py
edit right.py | put scripts/a.py
edit right.py | put scripts/b.py
mkdir empty
verdicts 'CE CE CE CE CE' none twice mixed scripts empty
test ! -e ran || fail 'a program was run'
sed 's/^mine-judge: //' err >messages
holds messages 'none: no source in C, C++, Java or Python; the folder holds: a.out, main.c@, pipe.c
twice: its sources do not make one program; the folder holds: a.c, b.c
mixed: its sources do not make one program; the folder holds: a.c, a.py
scripts: its sources do not make one program; the folder holds: a.py, b.py
empty: the folder is empty\n'
run 1 mine-judge stress mixed
mentions err 'the folder holds: a.c, a.py'

echo 'int broken' >>two/lib/touch.c
verdicts CE two
holds err ''

# A finding is placed in the right one of several sources.
echo 'void touch_ (int, int); int big = 2147483647;
void touch (int r, int c) { big += r; touch_ (r, c); }' | put two/lib/touch.c
mine-judge stress two --rounds=0 --time-limit=30 >out 2>err
grep -q 'sanitizers do not work' err || mentions err 'two/lib/touch.c:2: signed integer overflow'

if test "$(id -u)" != 0; then
  chmod 0 two/lib
  run 2 mine-judge grade --tests=few two
  holds err 'mine-judge: two/lib: Permission denied\n'
  chmod 700 two/lib
fi

javac -version || skip 'there is no javac'
edit Main.java '1s/^/package game; /; s/class Main/class Game/; s/new Scanner(System.in)/Input.open()/' | put 'java/Game (1).java'
echo 'package game; public class Input { static java.util.Scanner open() { return new java.util.Scanner(System.in); } }' | put java/input.java
edit Main.java 's/class Main/class A/' | put mains/A.java
edit Main.java 's/class Main/class B/' | put mains/B.java
mkdir java/include
echo 'module game {}' | put java/module-info.java
sed 's/Scanner in = Input.open();/& new Object() {};/' 'java/Game (1).java' >game && mv game 'java/Game (1).java'
verdicts 'AC CE' java mains
mentions err 'mains: its sources do not make one program'
