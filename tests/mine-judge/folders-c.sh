#!/bin/sh
# A program of C and C++ is linked with the helpers that it needs, and no others.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require cc
use_few_tests
use_c_pieces

# It has the word, and needs a helper that has not.
needs_digit () { echo 'int digit (int);'; edit right.c "s/'0' + count/digit (count)/"; }
digit="int digit (int count) { return '0' + count; }"

# A source that is not needed cannot fail, print or hide an error.  A helper may
# need another, or be included.
needs_digit | put chain/src/main.c
echo 'extern int zero; int digit (int count) { return zero + count; }' | put chain/lib/digit.c
printf "int zero = '0';\n#ifdef TEST\nint main (void) { }\n#endif\n" >chain/lib/zero.c
echo 'int zero = 1;' | put chain/lab2/zero.c
printf '#include <unity.h>\nvoid check (void) { if (digit (1)) { } }\n' >chain/src/check.c
echo 'int puts (const char *); __attribute__ ((constructor)) void run (void) { puts ("ready"); }' >chain/src/banner.c
printf '#include "../my board.c"\n%s\n' "$calls" | put @includes/src/main.c
solve | put '@includes/my board.c'
# Here the text shows neither the helper nor its user.
printf '#define RUN solve\nint RUN (void); int main (void) { return RUN (); }\n' | put macro/src/main.c
{ echo '#define DEFINE(name) name (void)'; solve 's/^solve (void)/DEFINE (solve);/; s/^DEFINE (solve);/NAMED/; 1i\
#define NAMED DEFINE (solve)'; } | put macro/lib/board.c
verdicts 'AC AC AC' --reports=said chain @includes macro
holds err ''
mentions said/chain.txt 'Files used: src/main.c, lib/digit.c, lib/zero.c'

# No copy takes the place of a broken helper, and two that differ are rivals.
for folder in aside further beside differ same; do needs_digit | put $folder/main.c; done
for file in aside/digit.c further/digit.c beside/digit.c; do echo "${digit%?}" >$file; done
for file in aside/digit_old.c further/v1/digit.c beside/digit2.c differ/digit.c same/digit.c same/digit2.c; do
  echo "$digit" | put $file
done
echo "$digit int other;" >differ/digit2.c
verdicts 'CE CE ?? ?? AC' --reports=said aside further beside differ same
mentions said/aside.txt '  | aside/digit.c:1:'
for folder in beside differ; do
  mentions err "digit2.c: could supply what a program lacks; to leave it out: --exclude='./$folder/digit2.c'"
done
verdicts '??' --best differ

# Two helpers are rivals also if the first symbol that they supply is a global.
echo 'extern int moves; int solve (void); int main (void) { return solve () + moves; }' | put both/main.c
{ echo 'int moves;'; solve "$no_eight"; } >both/board.c
{ echo 'int moves;'; solve; } >both/board_fixed.c
verdicts '??' both
suppliers board.c board_fixed.c
! grep 'exclude.*main.c' err || fail 'leaving out the only program is advised'
verdicts AC --exclude=board.c both

# A header may define a global without "extern".  Other globals stay guarded,
# even if another exercise has one of that name.
echo 'int moves;' | put global/state.h
printf '#include "state.h"\nint solve (void); int main (void) { moves = 1; return solve (); }\n' >global/main.c
{ echo '#include "state.h"'; solve 's/return 0;/return !moves;/'; } >global/board.c
echo 'int moves[4], solve (void); int main (void) { volatile int *volatile p = moves; p[4] = 1; return solve (); }' | put overflow/main.c
solve >overflow/board.c
echo 'int moves[4];' >overflow/chess.c
verdicts AC global
if ! grep -q 'sanitizers do not work' err; then
  holds err ''
  verdicts RE overflow

  # Undefined behaviour is placed in the right source, and so is a warning.
  needs_digit | put placed/main.c
  echo "int big = 2147483647;
int digit (int k) { if (k < 0) ; big += k + 1; return '0' + k; }" | put placed/lib/digit.c
  run 1 mine-judge stress placed --rounds=0 --time-limit=30
  mentions err 'placed/lib/digit.c:2: signed integer overflow'
  mentions err '[-Wempty-body]'
fi

require c++
echo "extern \"C\" $calls" | put mixed/main.cpp
solve 's/int mines;/int mines, class = 0; (void) class;/' | put mixed/board.c
echo "$calls" | put as-one/main.cpp
solve | put as-one/board.c
solve "$no_eight" | put as-one/old/board.cpp
echo 'namespace game { struct Board { virtual int run (); int operator() (); static int runs; }; }' | put class/board.h
printf '#include "board.h"\nint main () { return game::Board () (); }\n' >class/main.cpp
printf '#include "board.h"\nint game::Board::operator() () { return run () + runs; }\n' >class/call.cpp
{ solve; printf '#include "board.h"\nnamespace game {\n  int Board::runs;\n  int Board::run () { return solve (); }\n}\n'; } >class/board.cpp
verdicts 'AC AC AC' mixed as-one class
holds err ''
