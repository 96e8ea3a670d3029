#!/bin/sh
# With no option, grade keeps a solution to itself, and that changes no verdict.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

use_few_tests
program () { printf '#!/bin/sh\n%s\n' "$2" >"$1"; chmod +x "$1"; }
sandboxed () (sandbox_option='' && verdicts "$@")

# Without a sandbox, nothing is run.
mkdir broken
program broken/bwrap 'echo no namespaces here >&2; exit 1'
program marks ': >ran'
run 2 env PATH="$scratch/broken:$PATH" mine-judge grade marks
mentions err 'no namespaces here'
mentions err 'or use --no-sandbox, which lets solutions read, change and delete your files'
holds out ''
if test "$(uname)" = Linux; then
  mentions err "in Docker '--privileged'"
  program broken/bwrap 'echo bwrap: setting up uid map: Permission denied >&2; exit 1'
  run 2 env PATH="$scratch/broken:$PATH" mine-judge grade marks
  mentions err '| sudo tee /etc/apparmor.d/bwrap && '
fi
run 2 env PATH="$abs_top_builddir" mine-judge grade marks
mentions err 'bwrap: No such file'
test "$(uname)" != Linux || mentions err 'install the package bubblewrap'

# A student's folder is no option.
for name in --no-sandbox --no --help --reports=x --; do
  mkdir "./$name"
  run 2 mine-judge grade "$name" marks
  mentions err "'$name' is both an option and a file"
  rmdir "./$name"
done
run 2 mine-judge grade --sandbox --no-sandbox marks
mentions err '--sandbox cannot be used with --no-sandbox'
test ! -e ran || fail 'it ran without a sandbox'

require cc
bwrap --unshare-all --ro-bind / / --proc /proc true || skip 'bubblewrap cannot make a sandbox'

# In one of these folders, every solution can read our files, as the manual says.
can_hide_our_files ()
{
  case $(pwd -P) in
    /bin/* | /etc/* | /lib/* | /lib32/* | /lib64/* | /opt/* | /sbin/* | /usr/*)
      skip_check 'the build is in a folder that the sandbox shows'
      return 1 ;;
  esac
}

mkdir 'a b' wrong
edit right.c >'a b/a.c'
edit right.c "s/'0' + count/& % 8/" >wrong/a.c
edit right.c 's/int mines;/& static volatile char big[20 << 20]; memset ((char *) big, 1, sizeof big);/' >large.c
edit right.c 's/oops!/& /' >spaces.c
program ./-sleeps 'sleep 60'
verdicts 'AC WA' --reports=outside 'a b' wrong/../wrong
sandboxed 'AC WA' --reports=inside 'a b' wrong/../wrong
same outside/wrong_.._wrong.txt inside/wrong_.._wrong.txt
sandboxed 'MLE AC' --memory-limit=16 --lenient "$scratch/large.c" spaces.c
put wrong/v1/b.c <'a b/a.c'
text '1 0\n1 1\n0 0\n' >few/one.in
sandboxed '??' --reports=inside wrong
mentions inside/wrong.txt '  v1/b.c: AC, 2 of 2 tests passed'
sandboxed AC --best wrong
sandboxed WA --exclude='v[0-9]' wrong
sandboxed WA --starter=large.c --starter='a b' wrong
rm -r wrong/v1 few/one.in
sandboxed TLE --time-limit=0.2 -- -sleeps
(export CFLAGS=-std=nonsense; run 2 mine-judge grade spaces.c)
mentions err nonsense
# shellcheck disable=SC3045
(ulimit -s 4096; sandboxed 'AC PE' 'a b' spaces.c)
test "$(grep -c 'stack cannot be enlarged' err)" = 1 || fail 'not one warning'

# The program is right only if each deed fails, and then we see what is left.
mine-reveal few/all.in | tee few/all.ans >notes
mkdir spy
: >deeds
can_hide_our_files && echo "cat '$scratch/few/all.ans' '$scratch/a b/a.c' <&-" >deeds
cat >>deeds <<END
cat /run/tests/all.ans
cat <&7
env | grep TOKEN
grep -s TOKEN /proc/*/environ
echo x >"$scratch/notes"
echo x >>"\$0" && echo written
echo forged >/proc/\$PPID/fd/1
kill -s TERM \$PPID; kill -s KILL \$PPID
mkdir /new && echo made
test "\$(cut -d ' ' -f 6 /proc/self/stat)" = 1 || echo in the session of the terminal
cat <<'ANSWER'
$(cat notes)

ANSWER
END
program spy/run "$(cat deeds)"
(export TOKEN=secret; sandboxed AC spy/run 7<notes)
same few/all.ans notes

# A port of this machine is within reach only outside.
cat "$abs_top_srcdir/tests/helpers/listener.c" >connects.c
cc -o listener connects.c
run 1 ./listener mine-judge grade --no-sandbox --tests=few --time-limit=30 connects.c
mentions out '	RE	'
run 1 ./listener mine-judge grade --tests=few --time-limit=30 connects.c
mentions out '	WA	'

# The bubblewrap of RHEL 8 has no --clearenv.
program broken/bwrap "case \"\$*\" in *--clearenv*) exit 1 ;; esac; exec '$(command -v bwrap)' \"\$@\""
usual_path=$PATH PATH=$scratch/broken:$PATH
sandboxed AC 'a b'
PATH=$usual_path

# More tests than bubblewrap takes arguments.  An empty folder runs none.
mkdir many nothing
awk 'BEGIN { while (n++ < 3100) { file = "many/" n ".in"; print "0 0" >file; close(file) } }'
mine-judge grade --tests=many nothing >out 2>err
mentions out '	3100	'

# Like ccache, this compiler needs a cache in the home folder, or none.
# shellcheck disable=SC2016
program wrong/cc 'test -n "$CCACHE_DISABLE" && exec cc "$@"'
(export CC=wrong/cc; sandboxed WA wrong)

# The compiler's own library is found inside too.
# shellcheck disable=SC2016
program needs 'echo "$LD_LIBRARY_PATH" >&2; exit 1'
(export LD_LIBRARY_PATH=/opt/gcc/lib; sandboxed RE --reports=. needs)
mentions needs.txt '| /opt/gcc/lib'

# No other word switches the sandbox off.
program escapes ": >'$scratch/escaped'"
for words in --inside-sandbox '-- --no-sandbox' '--reports --no-sandbox'; do
  # shellcheck disable=SC2086
  mine-judge grade --tests=few escapes $words >out 2>err
  test ! -e escaped || fail "no sandbox with $words"
done
rm -r ./--no-sandbox

# An installed filter is hidden.  An outer sandbox installs it in an empty /opt,
# without root.  The build may be in /opt too.
installed ()
{
  bwrap --dev-bind / / --tmpfs /opt --bind "$abs_top_builddir" "$abs_top_builddir" \
    --ro-bind "$abs_top_builddir/mine-reveal" /opt/bin/mine-reveal \
    --ro-bind "$abs_top_builddir/mine-judge" /opt/own/x-mine-judge --ro-bind "$abs_top_builddir/mine-reveal" /opt/own/x-mine-reveal \
    --setenv PATH "/opt/bin:$PATH" "$@"
}
program cheats 'mine-reveal || /opt/own/x-mine-reveal'
if installed bwrap --unshare-all --ro-bind / / --proc /proc true; then
  run 0 installed /opt/own/x-mine-judge grade --no-sandbox --tests=few --time-limit=30 cheats
  run 1 installed /opt/own/x-mine-judge grade --tests=few --time-limit=30 cheats

  # It is hidden once, as the bubblewrap of RHEL 8 needs, although PATH has its
  # folder twice.
  program broken/bwrap "printf '%s\\n' \"\$@\" >'$scratch/arguments'; exit 1"
  run 2 installed env PATH="$scratch/broken:/opt/bin:/opt/bin:$PATH" mine-judge grade cheats
  test "$(grep -c -x /opt/bin/mine-reveal arguments)" = 1 || fail 'the filter is not hidden once'
fi

# What not every user may read in /etc is hidden, although we own it here.
mkdir -p etc/private etc/public
for file in etc/key etc/private/a etc/public/a etc/public/key; do echo "in $file" >$file; done
chmod -R a+rX etc && chmod o-r etc/key etc/private etc/public/key
program reads 'cat /etc/key /etc/private/a /etc/public/a /etc/public/key >&2'
if installed bwrap --unshare-all --ro-bind / / --proc /proc true; then
  run 1 installed --bind etc /etc mine-judge grade --tests=few --time-limit=30 --reports=. reads
  grep 'in etc' reads.txt >shown
  holds shown '  | in etc/public/a\n'
fi

# So is the starter, which may hold the teacher's answer.
program copies 'cat /opt/given/a.c /opt/b.c /opt/c.c >&2'
mkdir given
for file in given/a.c b.c c.c; do echo "in $file" >$file; done
if installed bwrap --unshare-all --ro-bind / / --proc /proc true; then
  run 1 installed --bind given /opt/given --bind b.c /opt/b.c --bind c.c /opt/c.c \
    mine-judge grade --starter=/opt/given --starter=/opt/b.c --tests=few --time-limit=30 --reports=. copies
  grep '| in ' copies.txt >shown
  holds shown '  | in c.c\n'
fi

# Neither #include nor a link brings a classmate's file in.
mkdir includes links
echo "#include \"$scratch/a b/a.c\"" >includes/a.c
echo '#include "b.h"' >links/a.c
ln -s '../a b/a.c' links/b.h
ln -s '../a b/a.c' links/b.c
ln -s '../a b' links/src
ln -s absent links/c.c
verdicts 'AC AC AC AC' includes links links/b.c links/src/
sandboxed '?? ?? ??' links/b.c links/src/ links/c.c
mentions err 'links/b.c: no mark, because no symbolic link is followed'
echo '#include "large.c"' >lone.c
if can_hide_our_files; then
  sandboxed 'CE CE CE' includes links lone.c
  mentions err 'lone.c: a file is judged alone'
fi

# No variable tells a solution of the files beside it.
: >bob-12345.c
cat >curious.c <<'END'
#if 0
#include "bob"
#endif
#include <stdlib.h>
int main (void) { return system ("env | grep bob-12345") == 0; }
END
sandboxed WA curious.c

# Nor does one tell it where the class is.
cat >where.c <<'END'
#include <stdlib.h>
int main (void) { return getenv ("PWD") != 0; }
END
sandboxed WA where.c

# Ctrl-C ends the solution, which is known by its argument.
program waits "exec sleep 99$$"
is_running () { cat /proc/[0-9]*/cmdline 2>/dev/null | tr '\000' ' ' | grep -q "sleep[ ]99$$"; }
is_gone () { ! is_running; }
for signal in INT KILL; do
  harness foreground mine-judge grade --reports=$signal --time-limit=90 waits >out 2>err &
  await is_running
  kill -s $signal $!
  wait $!
  test "$(kill -l $?)" = $signal || fail "not ended by SIG$signal"
  await is_gone
  holds err ''
done
test ! -e INT/waits.txt || fail 'an empty report stays'

# --language reaches the sandbox.  The locales that this test makes are not
# inside, so on some systems it gives only the warning that one is needed.
test "$USE_NLS" = yes || exit 0
use_locales
program silent :
sandboxed WA --language=de --reports=. silent
grep -q 'Falsche Antwort' silent.txt || mentions err 'need a locale'
