#!/bin/sh
# What is wrong with the machine is never marked as the student's fault, and no
# check is dropped in silence.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require cc
use_few_tests
edit right.c | tee a.c >b.c

(export CFLAGS=-std=nonsense; no_verdict nonsense a.c)
(export CC=absent-cc; no_verdict "cannot run 'absent-cc'" a.c)
# As on a full disk.
(trap '' XFSZ; ulimit -f 8; no_verdict 'even a trivial program' a.c)

# compiler COMMANDS: CC runs them, with the output in $out, and then cc.
compiler ()
{
  # shellcheck disable=SC2016
  printf '#!/bin/sh\nfor word; do test "$last" = -o && out=$word; last=$word; done\n%s\nexec cc "$@"\n' "$1" >compiler
  chmod +x compiler
  CC=$scratch/compiler
  export CC
}

# As in a TMPDIR that is mounted with noexec.
# shellcheck disable=SC2016
compiler ': >"$out"; exit'
no_verdict 'set TMPDIR to a folder in which programs may be run' a.c

# What a compiler leaves in its TMPDIR is removed.
# shellcheck disable=SC2016
compiler ': >"$TMPDIR/litter"'
verdicts AC a.c

# Sanitizers that are missing, that cannot start, and that loop at their start.
# shellcheck disable=SC2016
for sanitized in 'exit 1' 'exit 127' 'while :; do echo AddressSanitizer:DEADLYSIGNAL >\&2; done'; do
  case $sanitized in
    'exit 1') compiler 'case $* in *sanitize*) exit 1; esac' ;;
    *) compiler "$(printf %s 'case $* in *sanitize*) printf "#!/bin/sh\\nBODY\\n" >"$out"; chmod +x "$out"; exit; esac' | sed "s/BODY/$sanitized/")" ;;
  esac
  verdicts 'AC AC' --time-limit=0.5 a.c b.c
  holds err 'mine-judge: warning: the sanitizers do not work here, so undefined behaviour may go unnoticed\n'
done
compiler 'case $* in *sanitize*) case $* in *b.c*) exit 1; esac; esac'
verdicts 'AC AC' a.c b.c
grep -q 'do not work here' err || mentions err 'b.c: warning: the sanitizers could not check'
unset CC

# As with a compiler whose C++ library is missing at run time.
if command -v c++ >/dev/null; then
  mkdir library
  echo 'static struct A { A () { __builtin_trap (); } } a;' >library/iostream
  { echo '#include <iostream>'; cat a.c; } >a.cpp
  { echo 'extern int ready; int *used = &ready;'; cat a.c; } | put mixed/a.c
  printf '#include <iostream>\nint ready;\n' >mixed/b.cpp
  for solution in a.cpp mixed; do
    (export CXXFLAGS="-I$scratch/library"; no_verdict 'even a trivial program' $solution)
  done
fi

test "$(id -u)" != 0 || exit 0
chmod 0 b.c
no_verdict 'Permission denied' b.c
mkdir locked
(cd locked && chmod 0 . && mine-judge grade --no-sandbox --tests="$scratch/few" "$scratch/a.c" >"$scratch/out") ||
  fail 'no source runs in a folder that cannot be read'
chmod 700 locked
