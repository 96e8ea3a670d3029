#!/bin/sh
# The verdict on C and C++ depends on the solution alone.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require cc
use_few_tests
# before_case FILE CODE: the right solution, with that code before each case.
before_case () { edit right.c "s|int mines;|& $2|" >"$1"; }

edit right.c 's/int mines;/& int new = 0; (void) new;/' >MINE.C
before_case no-mines.c 'volatile int rows[side - side]; if (!side) rows[0] = 0;'
verdicts 'AC AC' MINE.C no-mines.c

# Each run starts in an empty folder, with which it may do as it likes.
# shellcheck disable=SC2016
before_case unruly.c 'static int did; if (!did++ \&\& system ("test -z \\"$(ls -A)\\" \&\& mkdir -p a/b \&\& : >a/b/c \&\& chmod 0 a/b a .")) return 1;'
before_case large-file.c 'FILE *f = fopen ("log", "w"); if (fseek (f, 65 << 20, 0) + fputc (0, f) + fclose (f)) return 1;'
before_case removes-itself.c 'if (system ("rm -f ../*")) return 1;'
cp few/all.in few/again.in
# shellcheck disable=SC2016
before_case removes-its-folder.c 'if (system ("rm -r \\"${PWD%/*}\\"")) return 1;'
verdicts 'AC RE CE CE' unruly.c large-file.c removes-itself.c removes-its-folder.c
mentions err 'removes-itself.c: cannot run'

# Nor do its folders, its descriptors or its way of waiting stop the marking.
with_calls () { { printf '#define _GNU_SOURCE\n#include <%s.h>\n' fcntl sys/stat unistd; edit right.c "s|int mines;|& $2|"; } >"$1"; }
with_calls nests.c 'static int depth; while (depth++ < 5000) if (mkdir ("a", 0700) + chdir ("a")) return 1;'
with_calls flags.c 'static int did; if (!did++ \&\& fcntl (0, F_GETFL) \& O_APPEND) return 1; fcntl (0, F_SETFL, O_APPEND);'
with_calls blocks.c 'if (vfork () == 0) { sleep (600); _exit (0); }'
verdicts 'AC AC' nests.c flags.c
verdicts TLE --time-limit=0.05 blocks.c
rm few/again.in

# Nothing that it finds at its standard input can be replaced by a named pipe.
if test -d /proc/self/fd; then
  # shellcheck disable=SC2016
  before_case pipe.c 'if (system ("f=$(readlink /proc/self/fd/0); rm -f \\"$f\\"; mkfifo \\"$f\\"")) return 1;'
  verdicts AC pipe.c
  test -f few/all.in || fail 'the test is replaced'
fi

# With a constant index, a compiler may keep only that element.
edit right.c 's/int count = 0;/volatile char pad[1500]; int count = pad[row] = 0;/' >deep.c
edit right.c 's/|| shown.row..column.)/)/; s/int count = 0;/volatile char pad[99]; int count = pad[0] = 0;/' >endless.c
# shellcheck disable=SC3045 # Every shell that we know has these options.
if (ulimit -S -s 60000) 2>/dev/null; then
  (ulimit -S -s 4096; verdicts 'AC RE' deep.c endless.c)
  (ulimit -s 4096; verdicts 'RE RE' deep.c endless.c)
  test "$(grep -c 'warning: the stack cannot be enlarged' err)" = 1 || fail 'not one warning'
fi

# The memory of whoever started us hides nothing.
before_case large.c 'static volatile char big[68 << 20]; for (int i = 0; i < 68 << 20; i += 999) big[i] = 1;'
run 1 harness large mine-judge grade --no-sandbox --tests=few --time-limit=30 large.c
mentions out MLE

edit right.c >a.c
verdicts AC a.c
grep -q 'sanitizers do not work' err && skip 'the compiler has no sanitizers'
before_case overflow.c 'volatile char *p = malloc (side); p[side] = 1;'
(export LSAN_OPTIONS=exitcode=0; verdicts RE overflow.c)
# A failure of only the second build counts, unless it is the sanitizer's own.
second_build () { edit right.c "/int mines;/a\\
#ifdef _GLIBCXX_ASSERTIONS\\
fputs (\"$1\", stderr); return 1;\\
#endif"; }
second_build 'No.' >gives-up.c
second_build 'AddressSanitizer: out of memory' >too-large.c
verdicts 'RE AC' gives-up.c too-large.c
mentions err 'too-large.c: warning: the sanitizers could not check'
# A build of ours with sanitizers, or with another C library, cannot start so.
if stdbuf -oL mine-judge --version >/dev/null 2>&1; then
  run 1 stdbuf -oL mine-judge grade --no-sandbox --tests=few --time-limit=30 overflow.c
fi
if cc -Werror -ftrivial-auto-var-init=pattern -c a.c 2>/dev/null; then
  before_case unset.c 'volatile int lost; if (lost == (int) 0xfefefefe \|\| lost == (int) 0xaaaaaaaa) puts ("oops!");'
  verdicts WA unset.c
fi

# Old C is accepted by a compiler that has the defaults of GCC 15.
edit right.c 's/^int$//; /<string.h>/d' >implicit.c
edit right.c '1i\
typedef enum { false, true } bool;' >own-bool.c
edit right.c '/<string.h>/d; s/int mines;/& bool yes = true; (void) yes;/' >both.c
cat >new-cc <<'END'
#!/bin/sh
case $* in *-std=gnu11*) ;; *) set -- -include stdbool.h "$@" ;; esac
case $* in *-Wno-*implicit-int*) ;; *) set -- -Werror=implicit "$@" ;; esac
exec cc "$@"
END
# In C23, Clang has no way to accept a call of an undeclared function.
cat >strict-cc <<'END'
#!/bin/sh
case $* in *-std=gnu11*) exec cc "$@" ;; esac
exec cc "$@" -Werror=implicit-function-declaration
END
chmod +x new-cc strict-cc
with_cc () (export CC="$1"; shift; "$@")
with_cc "$scratch/new-cc" verdicts 'AC AC' implicit.c own-bool.c
with_cc "$scratch/strict-cc" verdicts AC both.c

# However lenient the build, the warnings keep their lines, after a failed link
# as after a wrong answer.  Those on missing headers bury none of the others.
careless='/<stdlib.h>/d; /<string.h>/d; s/^      touch (row, column);/if (!side); CALL (row, column);/'
edit right.c "$careless; s/CALL/tuoch/" | tee misspelled.c | put misspelled/a.c
edit right.c "$careless; s/CALL/touch/; s/oops/Oops/" >wrong.c
line=$(grep -n tuoch misspelled.c | cut -d : -f 1)
for compiler in cc "$scratch/new-cc"; do
  with_cc "$compiler" verdicts 'CE CE WA' --reports=said misspelled.c misspelled wrong.c
  for report in misspelled.c misspelled; do
    grep -q "[.]c:$line:.*tuoch" said/$report.txt || fail "no line in $(cat said/$report.txt)"
  done
  test "$(cat said/*.txt | grep -c "c:$line:.*Wempty-body")" = 3 || fail "warnings are lost: $(cat said/*.txt)"
  ! grep -F "$TMPDIR" said/*.txt || fail 'a report names our files'
done

before_case keyword.c 'bool yes = true; (void) yes;'
verdicts AC keyword.c

# Our own warnings are no errors, unless the user asks for them too.
before_case warns.c 'if (side < 0 \&\& side > -5 \|\| side == -9) return 1;'
if cc -Werror -c warns.c && ! cc -Wparentheses -Werror -c warns.c 2>/dev/null; then
  (
    # shellcheck disable=SC2030
    export CFLAGS=-Werror
    verdicts AC warns.c
    CFLAGS='-Wparentheses -Werror'
    verdicts CE warns.c
  )
else
  skip_check 'the compiler does not leave a warning to -Wparentheses'
fi

# Clang warns of an option for the linker while it compiles.
if command -v clang >/dev/null; then
  edit right.c >right.c
  # shellcheck disable=SC2031
  export CFLAGS='-Werror -lm'
  with_cc clang verdicts AC right.c
  unset CFLAGS
fi

require c++
edit right.c >MINE.CPP
edit right.c '1i\
#include <set>
s/int mines;/& if (std::set<int>{ 0 }.contains (side)) return 1;/' >new.c++
edit right.c 's/^static void$/static int/; s/return;/return 0;/' >no-return.cpp
edit right.c 's/int mines;/& int \&same = side; (void) same;/' >plus.C
{ printf '%s\n' '#include <iterator>' 'using namespace std;' "int size = 10'000, half = size / 2;"; edit right.c; } >2014.cpp
verdicts 'AC AC AC AC' MINE.CPP new.c++ plus.C 2014.cpp
verdicts RE --time-limit=0.5 no-return.cpp
(export CXXFLAGS=-std=c++11; verdicts CE new.c++)
