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

echo 'def broken(' >>package/game/cells.py
verdicts CE --reports=said package
mentions said/package.txt 'package/game/cells.py'

# Only a missing module is a reason to give the folder.
after '1 / 0' >two/other.py
verdicts 'RE RE' two/main.py two/other.py
told 'two/main.py: a file is judged alone; if this one needs other files, give their folder instead'
