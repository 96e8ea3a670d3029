#!/bin/sh
# A header that the compiler does not find is looked for in the folder.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require cc
use_few_tests
use_c_pieces
# project FOLDER HEADER: its src/main.c needs the macro RUN from that header.
project ()
{
  printf '#include %s\nint main (void) { return RUN; }\n' "$2" | put "$1/src/main.c"
  solve >"$1/src/board.c"
}
header='int solve (void);
#define RUN solve ()'

# The nearest counts, in either letter case, and it finds its own neighbours.
project near '"board.h"'
echo '#include "time.h"' | put near/inc/Board.h
echo '#include <more/run it.h>' >near/inc/time.h
echo "$header" | put 'near/include/lib/more/run it.h'
echo '#error' | put near/a/b/board.h
echo '#error' >near/src/keyboard.h
echo '#error' >near/inc/stdio.h
project 'Ann "Lee"' '"../Inc/board.h"'
echo "$header" | put 'Ann "Lee"/inc/board.h'
project course/lab2 '"board.h"'
echo "$header" | put course/lab2/inc/board.h
echo '#error' | put course/lab1/include/board.h
echo "#include \"board.c\"
$calls" | put source/main.c
solve 's/^int$/static int/' | sed '1i\
static int solve (void);' | put source/lib/board.c
project windows '"..\inc\board.h"'
echo "$header" | put windows/inc/board.h
verdicts 'AC AC AC AC AC' near 'Ann "Lee"' course source windows
holds err ''
(cd near && mine-judge grade --no-sandbox --tests=../few --time-limit=30 . >../out) || fail 'not AC from within'

# Clang lists the headers in another way.
if command -v clang >/dev/null; then
  project dot '"./a$.h"'
  echo "$header" | put 'dot/inc/a$.h'
  (export CC=clang; verdicts 'AC AC AC' near windows dot)
fi

# The student's header beats the system's in quotes, and only there.  With the
# system's, the second would compile and not link.
project own '"search.h"'
echo "$header" | put own/inc/search.h
printf '#include "all.h"\nint main (void) { return start (); }\n' | put quiet/src/main.c
echo '#include "errno.h"' >quiet/src/all.h
printf 'int solve (void);\n#define start() solve ()\n' | put quiet/include/errno.h
solve >quiet/src/board.c
project system '"board.h"'
printf '#include <string.h>\n#include <board.h>\n' | put system/src/all.h
printf '#pragma once\n#include "../src/all.h"\n%s\n' "$header" | put system/inc/board.h
echo '#error' | put system/lab2/include/string.h
verdicts 'AC AC AC' own quiet system

# A backup comes last, and two that are as near are rivals.
project backup '"board.h"'
echo '#define RUN 0' | put backup/a/b/board.h
echo "$header" | put backup/backup/board.h
project two '"board.h"'
echo "$header" | put two/inc/board.h
echo '#define RUN 0' | put two/v2/board.h
verdicts 'WA ??' backup two
suppliers inc/board.h v2/board.h

# Errors and warnings name the student's own files, and no others.
project broken '"board.h"'
echo 'int solve (void) nonsense' | put broken/inc/board.h
project warns '"board.h"'
printf '#define RUN run (1)\nstatic int run (int x) { if (x) ; return 0; }\n' | put warns/inc/board.h
project angle '<board.h>'
echo 'int solve (void) nonsense' | put angle/inc/board.h
project nowhere '"board.h"'
echo "$header" | put nowhere/inc/keyboard.h
ln -s keyboard.h nowhere/inc/board.h
verdicts 'CE WA CE CE' --reports=said broken warns angle nowhere
mentions said/broken.txt '  | In file included from broken/src/main.c:1:'
mentions said/broken.txt '  | broken/inc/board.h:1:'
mentions said/warns.txt '  | warns/inc/board.h:2:'
mentions said/angle.txt '  | angle/inc/board.h:1:'
mentions said/nowhere.txt 'board.h'
! grep -F "$scratch" said/*.txt || fail 'a report names our files'

# No name leads out of the workspace, which is two levels below this folder.
project escapes '"../../../../BOARD.H"'
echo "$header" >escapes/board.h
project inside '"a/../../../../board.h"'
echo "$header" >inside/board.h
mkdir -p deep/er/tmp
(TMPDIR=$scratch/deep/er/tmp; verdicts 'AC CE' escapes inside)
test "$(find deep | grep -c '')" = 3 || fail "files are made: $(find deep)"
