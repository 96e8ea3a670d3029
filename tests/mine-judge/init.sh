# shellcheck shell=sh
# As tests/init.sh, with more for the tests that build and mark solutions.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

solutions=$abs_top_srcdir/tests/mine-judge/solutions

# For the tests of verdicts: the folder "few" gets a small test set, and
# temporary files go to "tmp".
use_few_tests ()
{
  test -z "${EMULATOR-}" || skip 'too many runs for an emulator'
  unset CC CXX CFLAGS CXXFLAGS
  mkdir few tmp
  text '100 0\n1 1\n\n3 8\n1 1\n1 2\n1 3\n2 1\n2 3\n3 1\n3 2\n3 3\n2 2\n\n' | cat - sample >few/all.in
  TMPDIR=$scratch/tmp
  export TMPDIR
}

# edit SOLUTION [SCRIPT]: print that file of $solutions, edited by sed.
edit ()
{
  sed "${2-}" "$solutions/$1"
}

# verdicts 'VERDICT...' [OPTION | SOLUTION]...: grade must give them on "few".
# It does so without the sandbox, which not every machine can make.
sandbox_option=--no-sandbox
verdicts ()
{
  wanted_verdicts=$1
  shift
  case $wanted_verdicts in *\?*) status=2 ;; *[!AC\ ]*) status=1 ;; *) status=0 ;; esac
  run $status mine-judge grade $sandbox_option --tests=few --time-limit=30 "$@"
  found=$(sed 1d out | cut -f 2 | paste -s -d ' ' -)
  test "$found" = "$wanted_verdicts" || fail "$*: '$found', not '$wanted_verdicts': $(cat err)"
  test -z "$(ls -A tmp)" || fail "$*: files are left behind"
}

# programs PATH...: the last table has these in its column "program".
programs ()
{
  printf '%s\n' program "$@" >expected
  cut -f 8 out >found
  same expected found
}

# passed COUNT...: likewise for its column "passed".
passed ()
{
  printf '%s\n' passed "$@" >expected
  cut -f 3 out >found
  same expected found
}

# rivals START...: the reasons for a "??" have a line with each of these starts.
rivals ()
{
  for start; do mentions err "  $start"; done
}

# suppliers FILE...: the same for files of which a program needs one.
suppliers ()
{
  for file; do rivals "$file: could supply what a program lacks"; done
}

# no_verdict WORDS SOLUTION: it is trouble, with these words and without a row.
no_verdict ()
{
  run 2 mine-judge grade --no-sandbox --tests=few --time-limit=30 "$2"
  test "$(grep -c '' out)" = 1 || fail "$2 has a row: $(cat out)"
  mentions err "$2: "
  mentions err "$1"
}

# Pieces of C programs: $hello is a wrong one, $calls calls "solve", and
# "solve [SCRIPT]" prints the right solution under that name.  The scripts
# $no_eight and $no_cascade make it wrong, and $broken keeps it from compiling.
# shellcheck disable=SC2034,SC2317
use_c_pieces ()
{
  hello='#include <stdio.h>
int main (void) { puts ("hello"); return 0; }'
  calls='int solve (void); int main (void) { return solve (); }'
  no_eight="s/'0' + count/& % 8/" broken='s/int mines;/int mines/'
  no_cascade='s/&& count == 0;/\&\& 0;/'
  solve () { edit right.c "s/^main (/solve (/; ${1-}"; }
}

# put FILE: make it of standard input, with its folders.
put ()
{
  mkdir -p "${1%/*}" && cat >"$1"
}

# folder NAME FILE=SOURCE...: make the folder, with a copy of each source.
folder ()
{
  name=$1
  shift
  for pair; do put "$name/${pair%=*}" <"${pair#*=}"; done
}

# log_compiler: from now on, the sources that cc compiles go to the file "compiled".
log_compiler ()
{
  cat >compiler <<END
#!/bin/sh
cc "\$@" || exit
for word; do case \$word in *.c) echo "\$word" >>"$scratch/compiled" ;; esac; done
END
  chmod +x compiler
  export CC="$scratch/compiler"
}

# use_real_python: a wrapper, such as pyenv's, would take most of each run.
use_real_python ()
{
  require python3
  ln -s "$(python3 -c 'import sys; print(sys.executable)')" bin/python3
}

# stops_in FILE [OPTION]... SOLUTION: grade must give TLE.  Its report must name
# and quote the line of that file that says HERE, and show no stack.
stops_in ()
{
  stopped=$1
  shift
  rm -rf said
  verdicts TLE --reports=said "$@"
  cat said/* >report
  mentions report "$stopped:$(grep -n HERE "$stopped" | cut -d : -f 1): the program was stopped at this line"
  grep -q '^  | .*HERE' report || fail "the line is not quoted: $(cat report)"
  ! grep -i -E 'sanitizer|thread 0x|thread dump' report err || fail 'a stack is shown'
}

# told MESSAGE...: mine-judge has said exactly these.
told ()
{
  printf 'mine-judge: %s\n' "$@" >expected
  same expected err
}
