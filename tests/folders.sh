#!/bin/sh
# A folder's mark is that of the best program in it: C and C++.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

require cc
use_few_tests
use_c_pieces

edit right.c | put 'Ann Lee/hw 1/src/mine.c'
for file in report.docx mine.h __MACOSX/hw/._mine.c __MACOSX/mine.c .git/old.c .mine.c \
  build/CMakeFiles/id.c venv/bin/activate.py env/lib/site-packages/a.py; do
  echo 'no source' | put "Ann Lee/$file"
done
edit right.c 's/^touch (/touch_ (/; s/^static void$/void touch (int, int); void/' | put two/main.c
echo 'void touch_ (int, int); void touch (int r, int c) { touch_ (r, c); } /* main () {} */' | put two/lib/touch.c
ln -s 'Ann Lee' link
edit right.c | put '@project/hw 1/include/mine/all.h'
echo '#include <mine/all.h>' | put '@project/hw 1/src/main.c'
echo "#include \"../my board.c\"
$calls" | put includes/src/main.c
solve | put 'includes/my board.c'
verdicts 'AC AC AC AC AC' 'Ann Lee' two/ link @project includes
holds err ''

# No depth of folders is too much.
edit right.c | put deep/a.c
(cd deep && for _ in 1 2 3; do mkdir -p "$(repeat 900 a/)" && cd -P "$(repeat 900 a/)" || exit; done) 2>/dev/null
verdicts AC deep

# Nothing but a source is ever run, and no link is followed.
printf '#!/bin/sh\n: >"%s/ran"\n' "$scratch" | put none/a.out
chmod +x none/a.out
ln -s ../two/main.c none/main.c
mkfifo none/pipe.c
mkdir empty
echo "$hello" | put hidden/.a.c
verdicts CE hidden
mentions err 'the folder holds: .a.c'
verdicts 'CE CE' --reports=said none empty
test ! -e ran || fail 'a program was run'
told 'none: no source in C, C++, Java or Python; the folder holds: a.out, main.c@, pipe.c' 'empty: the folder is empty'
holds said/empty.txt 'empty: the folder is empty\n'

# A source that is not needed cannot fail; one that is needed gives its error.
for folder in spare needed borrows; do echo "$calls" | put $folder/main.c; done
solve | put spare/board.c
solve "s/'0' + count/& % 8/" | put spare/board_old.c
echo '#include <unity.h>' | put spare/a_test.c
echo 'void absent (void); void unused (void) { absent (); } /*/ int main (void) {} */' | put spare/unused.c
echo '#include <unity.h>' | put needed/a_test.c
solve 's/int mines;/int mines/' | put needed/board.c
echo 'int solve (void) { return 0; } int main (void) {}' | put needed/stub.c
{ solve; echo "$hello"; } | put borrows/board.c
printf '#if 0\nint main (void) {}\n#endif\n' >>spare/board.c
verdicts 'AC CE AC' --reports=said spare needed borrows
told 'spare: the program main.c was judged; the other sources are: board_old.c (left out), unused.c (left out), a_test.c (does not compile)' \
  'needed: the program main.c was judged; the other sources are: stub.c (WA), a_test.c (does not compile)'
mentions said/needed.txt '  | needed/board.c:'
! grep unity said/needed.txt || fail 'the error of a source that is not needed'

# A broken source is named as such if another takes its place, even one with a
# main.  A name in it that is only a word of the linker's message means nothing.
for folder in replaced stand-in notes; do echo "$calls" | put $folder/main.c; done
solve 's/int mines;/int mines/' | tee replaced/board.c >stand-in/board.c
solve >replaced/board_old.c
{ solve; echo "$hello"; } | tee stand-in/whole.c >notes/board.c
echo 'int c; void solve_ (void) { unfinished }' >notes/notes.c
verdicts 'AC AC AC' replaced stand-in notes
told 'replaced: the program main.c was judged; the other sources are: board.c (does not compile)' \
  'stand-in: the program main.c was judged; the other sources are: board.c (does not compile)' \
  'notes: the program main.c was judged; the other sources are: notes.c (does not compile)'

# What our reading of a text misses, the symbols show: a function or a main that
# a macro makes, and a second main.
echo "$calls" | put macro/src/main.c
{ echo '#define NAME(a, b) a##b'; solve 's/^solve (/NAME (sol, ve) (/'; } | put macro/lib/board.c
printf '#ifndef QUIET\nint main (void) { return 1; }\n#endif\n' >>macro/lib/board.c
echo "$hello" | put macro-main/hello.c
{ echo '#define START main'; edit right.c 's/^main (/START (/'; } >macro-main/mine.c
verdicts 'AC AC' macro macro-main
told 'macro-main: the program mine.c was judged; the other sources are: hello.c (WA)'

# A static initializer counts however far away it is, unless it does harm.
initializer () { echo "#include <stdio.h>
extern int ready; __attribute__ ((constructor)) static void run (void) { $1; }"; }
echo 'int ready = 0, solve (void); int main (void) { return ready ? solve () : 1; }' | put far/main.c
solve >far/board.c
initializer 'ready = 1' | put far/more/ready.c
edit right.c | put harmful/mine.c
initializer 'puts ("ready")' >harmful/banner.c
verdicts 'AC AC' far harmful
told 'harmful: the program mine.c was judged; the other sources are: banner.c (left out)'

# A header may define a global without "extern".  Other globals stay guarded.
echo 'int moves;' | put global/state.h
echo '#include "state.h"
int solve (void); int main (void) { moves = 1; return solve (); }' >global/main.c
{ echo '#include "state.h"'; solve 's/return 0;/return !moves;/'; } >global/board.c
echo 'int moves[4], solve (void); int main (void) { volatile int *volatile p = moves; p[4] = 1; return solve (); }' | put overflow/main.c
solve >overflow/board.c
verdicts AC global
grep -q 'sanitizers do not work' err || { holds err ''; verdicts RE overflow; }

# A lone file that lacks a symbol or a header is told of folders, and no other is.
echo '#include <board.h>' >spare/lone.c
edit right.c 's/int mines;/int mines/' | put broken/mine.c
verdicts 'CE CE CE' spare/main.c broken/mine.c spare/lone.c
alone='a file is judged alone; if this one needs other files, give their folder instead'
told "spare/main.c: $alone" "spare/lone.c: $alone"

# Hidden reports are pointed out once.
verdicts 'CE CE' --reports=said ./empty ./none
test "$(grep -c "such as 'said/._empty.txt' start with a dot" err)" = 1 || fail 'not one message'

# Undefined behaviour is placed in the right one of several sources, and so is a
# warning.
echo 'void touch_ (int, int); int big = 2147483647;
void touch (int r, int c) { if (r < 0) ; big += r; touch_ (r, c); }' | put two/lib/touch.c
mine-judge stress two --rounds=0 --time-limit=30 >out 2>err
grep -q 'sanitizers do not work' err || {
  mentions err 'two/lib/touch.c:2: signed integer overflow'
  mentions err '[-Wempty-body]'
}

if test "$(id -u)" != 0; then
  chmod 0 two/lib
  run 2 mine-judge grade --no-sandbox --tests=few two
  holds err 'mine-judge: two/lib: Permission denied\n'
  chmod 700 two/lib
fi

# Without its compiler, a program may have been the best; unless another is right.
edit right.c | put old/mine.c
echo "$hello" | tee old/main.cpp >broken/main.cpp
(export CXX=absent-c++; verdicts AC old; no_verdict absent-c++ broken)

require c++
echo "extern \"C\" $calls" | put mixed/main.cpp
solve 's/int mines;/int mines, class = 0; (void) class;/' | put mixed/board.c
echo "$calls" | put as-one/main.cpp
solve | put as-one/board.c
echo 'extern int ready; int solve (); int main () { return ready ? solve () : 1; } int ready;' | put static/main.cpp
echo 'extern int ready; static int done = ready = 1;' | put static/ready.cpp
solve | put static/board.cpp
printf '#ifdef TEST\nint main () {}\n#endif\n' >>static/ready.cpp
echo 'namespace game { int main (); } int main () { return game::main (); }' | put member/main.cpp
{ solve; echo 'namespace game { int main () { return solve (); } }'; } | put member/game.cpp
verdicts 'AC AC AC AC' mixed as-one static member
holds err ''
echo "$calls" | put renamed/main.cpp
{ solve 's/oops/Oops/'; echo 'int main () {}'; } >renamed/board.cpp
verdicts WA --reports=said renamed
! grep main_ said/renamed.txt || fail 'a warning on the main that we have renamed'
