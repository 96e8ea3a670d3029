#!/bin/sh
# A time-out in Python is explained by the line at which it was stopped.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

use_few_tests
use_real_python
text '1 0\n1 1\n0 0\n' >few/all.in
limit=--time-limit=0.3

cat >swallows.py <<'END'
import time
while True:
    try:
        time.sleep(60)  # HERE
    except BaseException:
        pass
END
stops_in swallows.py $limit swallows.py

# The innermost line is in a module, below a file of the library with its name.
# Another module has that name too.
echo 'import menu.threading, game.threading' | put module/main.py
echo 'pass' | put module/menu/threading.py
printf 'import threading\nif __name__ != "__main__": threading.Event().wait()  # HERE\n' | put module/game/threading.py
stops_in module/game/threading.py $limit module

# Python escapes these names in a stack.
odd=$(text 'J\303\274rgen/\346\211\253\351\233\267.py')
echo 'while True: sum(range(999))  # HERE' | put "$odd"
stops_in "$odd" $limit "${odd%/*}"

# It is not in the thread that only waits.  Only Linux tells which that is.
test -d /proc/self/task || skip 'threads cannot be told apart'
cat >thread.py <<'END'
import threading
def work():
    while True: sum(range(999))  # HERE
worker = threading.Thread(target=work)
worker.start()
worker.join()
END
stops_in thread.py $limit thread.py
