#!/bin/sh
# A folder's mark is that of the best program in it: Python.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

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
told 'tested: the program mine.py was judged; the other sources are: test_mine.py (not tried), old/mine.py (not tried)'
edit right.py | put script/mine.py
echo 'import mine; assert False' | put script/test_mine.py
verdicts AC script
told 'script: the program mine.py was judged; the other sources are: test_mine.py (not tried)'

# A name that is imported from a module, or is merely used, is no module.
echo 'not Python!' | tee two/near.py >two/shown.py
verdicts AC two
rm two/near.py two/shown.py
after 'from game import cells; near = cells.near' | put member/main.py
echo 'from . import more; near = more.near' | put member/game/cells.py
echo "$module" | put member/game/more.py
verdicts AC member
holds err ''

# The folders above a program are searched, but after the library.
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
verdicts 'AC AC AC AC' pycharm named relative 'hw 1.2'
told 'pycharm: the program hw/src/main.py was judged; the other sources are: hw/heapq.py (WA)'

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
echo 'print("welcome")' >either/__init__.py
for folder in words unreached loaded either; do
  put $folder/board.py <board
  echo 'def f(:' >$folder/draft.py
done
after 'import sys; sys.path.append(sys.path[0] + "/lib"); from board import near' | put path/hw/main.py
put path/hw/lib/board.py <board
echo 'near = None' >path/board.py
mkdir path/hw/__pycache__ path/old
: >path/hw/main.old.py
verdicts 'AC AC AC AC AC' words unreached loaded either path
mentions err 'words: the program main.py was judged; the other sources are: draft.py (not tried)'

# A syntax error is shown, though the module that the program imports is larger.
printf 'from board import near\nif near\n' | put typo/main.py
put typo/board.py <board
verdicts CE --reports=said typo
mentions said/typo.txt '"typo/main.py", line 2'

# Of two that pass no test, the one that is nearly right is explained.
edit right.py '/^    print()/d' | put slip/main.py
repeat 300 'pass\n' >slip/test_main.py
verdicts PE --reports=said slip
mentions said/slip.txt 'blank line'

echo 'def broken(' >>package/game/cells.py
verdicts CE --reports=said package
mentions said/package.txt 'package/game/cells.py'

# Only a missing module is a reason to give the folder.
after '1 / 0' >two/other.py
verdicts 'RE RE' two/main.py two/other.py
told 'two/main.py: a file is judged alone; if this one needs other files, give their folder instead'
