#!/bin/sh
# The verdict on Python depends on the solution alone.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

use_few_tests
require python3

# after LINE FILE: the right solution after that line, which is a printf format.
after () { { text "$1\n"; edit right.py; } >"$2"; chmod +x "$2"; }
after '#!/absent/python' absent.py
after '#!/usr/bin/env absent-python' env.py
after '#!/usr/bin/env python3\r' crlf.PY
verdicts 'AC AC AC' absent.py env.py crlf.PY

# A script that can be started is a program, which runs in the current folder.
after '#!/usr/bin/env python3\nopen("sample")' program.py
verdicts AC program.py

# A comment in GBK is a syntax error, unless the file names an encoding.
after '# \262\342' unnamed.py
after '# coding: gbk\n# \262\342' named.py
after '# coding: utf-8\n# \262\342' misnamed.py
verdicts 'CE AC' unnamed.py named.py
! python3 misnamed.py <sample >/dev/null || verdicts AC misnamed.py
run 1 mine-judge stress unnamed.py
# From 3.14 on, Python itself words the place.
grep -E -q 'unnamed[.]py(:|", line )1([^0-9]|$)' err || fail "no place in $(cat err)"

# A traceback does not tell where the teacher keeps the class.
echo 'import board' | put ann/main.py
echo 'print("oops!", len(5))' >ann/board.py
after 'len(5)' lone.py
verdicts 'RE RE' --reports=. ann lone.py
mentions ann.txt 'File "board.py", line 1'
mentions lone.py.txt 'File "lone.py", line 1'

# Strings hash alike in every run, and no variable of the user's changes a mark.
after 'import sys\nif sys.flags.hash_randomization or sys.flags.optimize: sys.exit(1)' steady.py
echo 'raise SystemExit(1)' | put lib/sitecustomize.py
(export PYTHONHASHSEED=random PYTHONOPTIMIZE=1 PYTHONPATH="$scratch/lib"; verdicts AC steady.py)

# Before 3.14, Python has to be made to colour its errors.
after 'import os\nif not os.environ.get("NO_COLOR"): raise Exception("\\033[35m")\n1 / 0' colour.py
run 1 env FORCE_COLOR=1 mine-judge stress --time-limit=30 colour.py
! grep x1b err || fail 'escapes in a report'
