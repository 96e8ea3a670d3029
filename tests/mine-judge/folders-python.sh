#!/bin/sh
# A Python program finds its modules, and is told from its tests.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

use_few_tests
require python3
module='def near(r, c): return [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]'
# after LINE: the right solution after that line, with "near" from a module.
after () { echo "$1"; edit right.py 's/around = .*/around = near(r, c)/'; }

after 'from board import near' | put two/main.py
echo "$module" | put two/board.py
after 'from game import (
  near)' | put package/main.py
echo 'from .cells import near' | put package/game/__init__.py
echo "$module" | put package/game/cells.py
{ echo 'import queue; queue.Queue()'; edit right.py; } | put own-name/queue.py
: >own-name/__init__.py
verdicts 'AC AC AC' two package own-name
holds err ''

# A test that imports the program does not hide it.
{ echo 'def main():'; edit right.py 's/^/  /'; echo 'if __name__ == "__main__": main()'; } | put tested/mine.py
echo 'import absent, mine' | put tested/test_mine.py
echo 'not Python!' | put tested/old/mine.py
verdicts AC tested

# The report is neither on a module nor on a test.
for folder in module misspelled syntax; do
  { echo 'def main():'; edit right.py 's/^/  /'; } | put $folder/board.py
  echo 'import board, absent; assert board.main() == "oops!"' | put $folder/tests/test_board.py
done
echo 'import board; board.main()' >module/run.py
echo 'import bord; bord.main()' >misspelled/run.py
printf 'import board\nif board\n' >syntax/run.py
verdicts 'AC RE CE' --reports=said module misspelled syntax
programs run.py run.py run.py
mentions said/syntax.txt '"syntax/run.py", line 2'

# Nor is a module listed as another program, if some program imports it.
printf 'from game import board\nif board\n' | put listed/run.py
echo 'from . import cells; word = "oops!"' | put listed/game/board.py
echo 'side = 100' | tee listed/game/cells.py listed/game/__init__.py >listed/idle.py
echo 'print("hello")' >listed/hello.py
echo 'import hello' >listed/greet.py
verdicts CE --reports=said listed
sed -n 2p said/listed.txt >found
holds found 'Other programs, which this report is not on: greet.py (WA), hello.py (WA), idle.py (WA)\n'

# A long list of them is cut, but not of one that does not compile.
for letter in a b c d e f g h i j k l m; do echo 'print("hello")' | put crowd/$letter.py; done
echo 'not Python!' >crowd/z.py
edit right.py >crowd/mine.py
verdicts AC --reports=said crowd
mentions said/crowd.txt 'k.py (WA), l.py (WA), z.py (CE), ...'

# A long list of the files used is not cut.
mkdir long
for number in $(repeat 45 '1 '); do
  name=m$((count += number))$(repeat 200 x)
  : >"long/$name.py"
  echo "import $name"
done >long/main.py
edit right.py >>long/main.py
verdicts AC --reports=said long
sed "s/^Files used: main.py, m1x.*, $name.py\$/whole/; 2q" said/long.txt >found
holds found 'whole\nTests passed: 1 of 1\n'

# The report is on a solution that never calls its main function, which is not run
# on every test.  A test further away that does call it gives the mark.
{ echo "import cells; open('$scratch/runs', 'a').write('x')"; cat module/board.py; } | put uncalled/src/mine.py
echo 'side = 100' >uncalled/src/cells.py
echo 'import cells, greet; print("hello")' >uncalled/src/a.py
echo 'side = 9' >uncalled/src/greet.py
mkdir three && for test in a b c; do cp few/all.in three/$test.in; done
verdicts WA --tests=three uncalled
programs src/mine.py
edit right.py >uncalled/src/right.py
: >runs
verdicts AC --tests=three --reports=said uncalled
holds runs xx
mentions said/uncalled.txt 'is not on: src/a.py (WA), src/mine.py (WA)'
test "$(grep -c 'mine.py.*mine.py' said/uncalled.txt)" = 0 || fail 'a module is tried twice'
rm uncalled/src/right.py
run 2 mine-judge stress --time-limit=30 uncalled
mentions err 'no program was tested'
rm uncalled/src/a.py uncalled/src/greet.py
echo 'import mine; mine.main()' | put uncalled/far/test.py
verdicts AC uncalled
programs far/test.py

# A source in C is no helper of a script that does not compile.
if command -v cc >/dev/null; then
  edit right.c 's/^main (void)/mian (void)/' | put mixed/mine.c
  echo 'not Python!' >mixed/a.py
  edit right.py >mixed/v1.py
  verdicts '??' mixed
  rivals 'mine.c: CE, 0'
fi

# The report is not on a module's demonstration.
echo 'if __name__ == "__main__": print("oops!")' | put demo/board.py
echo 'import board; open("input.txt")' >demo/main.py
verdicts RE demo
programs main.py

# A name that is imported from a module, or is merely used, is no module.
echo 'not Python!' | tee two/near.py >two/shown.py
verdicts AC two
rm two/near.py two/shown.py
after 'from game import cells; near = cells.near' | put member/main.py
echo 'from . import more; near = more.near' | put member/game/cells.py
echo "$module" | put member/game/more.py
verdicts AC member
holds err ''

# The other folders are searched, but after the library.
after 'import heapq; heapq.heapify; from src.board import near' | put pycharm/hw/src/main.py
echo "$module" | tee board >pycharm/hw/src/board.py
echo 'print("an exercise")' >pycharm/hw/heapq.py
after 'from mine.board import near' | put named/mine/mine.py
put named/mine/board.py <board
: >named/mine/__init__.py
# Relative imports make it a module of its package, which is loaded once.
after 'from . import board, ready; from ..cells import near; assert near is board.near' | put relative/app/mine/__main__.py
echo 'ready = True' >relative/app/mine/__init__.py
echo 'from app.cells import near' >relative/app/mine/board.py
put relative/app/cells.py <board
after 'from .board import near' | put 'hw 1.2/__main__.py'
put 'hw 1.2/board.py' <board
after 'from mine.board import near' | put src-root/main.py
put src-root/src/mine/board.py <board
put src-root/old/mine/board.py </dev/null
: >src-root/src/mine/__init__.py
# A file beside the program beats the folder of that name.
after 'from mine import main as near' | put beside/mine/main.py
{ cat board; echo 'main = near'; } >beside/mine/mine.py
verdicts 'AC AC AC AC AC AC' pycharm named relative 'hw 1.2' src-root beside
after 'from board import near' | put rival/main.py
put rival/lib/board.py <board
echo 'near = None' | put rival/v1/board.py
verdicts '??' rival
suppliers lib/board.py v1/board.py

# What is above the operand may be a classmate's.
after 'from board import near' | put class/ann/main.py
echo 'import sys' >class/ann/other.py
put class/board.py <board
verdicts RE --reports=said class/ann
mentions said/class_ann.txt "No module named 'board'"
! grep -F "$TMPDIR" said/class_ann.txt || fail 'a traceback names our file'

# What runs with "python3 main.py" runs here: with words that only look like
# imports, an import that is never reached, a module that is loaded by its name,
# a path of its own, and a relative import that is meant to fail.
after 'import itertools as draft; from board import near
def unused(): yield from draft()' | put words/main.py
after 'from board import near
def unused(): import draft' | put unreached/main.py
after 'import importlib; near = importlib.import_module("bo" + "ard").near' | put loaded/main.py
after 'try: from .board import near
except ImportError: from board import near' | put either/main.py
for folder in words unreached loaded either; do
  put $folder/board.py <board
  echo 'def f(:' >$folder/draft.py
done
after 'import sys; sys.path.append("lib"); from board import near' | put path/hw/main.py
put path/hw/lib/board.py <board
mkdir path/hw/__pycache__ path/old
: >path/hw/main.old.py
verdicts 'AC AC AC AC AC' words unreached loaded either path

# A module counts as used if "*" or import_module brings it in, so stress too
# runs its program.
for folder in star by-name; do
  { echo 'def main():'; edit right.py 's/^/  /'; } | put $folder/game/board.py
  echo '__all__ = ["board"]' >$folder/game/__init__.py
done
echo 'from game import *; board.main()' >star/main.py
echo 'import importlib; importlib.import_module("game.board").main()' >by-name/main.py
verdicts 'AC AC' --reports=said star by-name
mentions said/star.txt 'Files used: main.py, game/__init__.py, game/board.py'
mentions said/by-name.txt 'Files used: main.py, game/__init__.py, game/board.py'

# In stress, a module is no second program, but a script beside it is.
mkdir opps
sed s/oops/opps/ two/main.py >opps/main.py
cp two/board.py opps
run 1 mine-judge stress --time-limit=30 opps
mentions err 'Files used: main.py, board.py'
echo "open('$scratch/ran', 'w')" >opps/tidy.py
run 2 mine-judge stress --time-limit=30 opps
test ! -e ran || fail 'a program without the word was run'

echo 'def broken(' >>package/game/cells.py
verdicts CE --reports=said package
mentions said/package.txt 'package/game/cells.py'

# Only a missing module is a reason to give the folder.
after '1 / 0' >two/other.py
verdicts 'RE RE' two/main.py two/other.py
told 'two/main.py: a file is judged alone; if this one needs other files, give their folder instead'
