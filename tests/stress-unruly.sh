#!/bin/sh
# stress survives unruly programs, and leaves nothing behind.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

mkdir tmp
TMPDIR=$scratch/tmp
export TMPDIR

stress () { run 1 mine-judge stress --time-limit=30 -- sh -c "$@"; }
stress 'exit 0'
mentions err 'The output ends before'
stress 'while echo 0000000000000000000000000000000000000000; do :; done'
mentions err 'it wrote far too much'
stress 'printf "%02000d\nlast \033 words" 0 >&2; exit 1'
tail -n 3 err | head -n 2 >last
holds last "The program's standard error ended with:\n  | last \\\\x1b words\n"

# Its arguments are its own, and no shell sees them.
# shellcheck disable=SC2016
stress 'echo "$@" >&2; exit 1' sh --language=x '$HOME;*'
# shellcheck disable=SC2016
mentions err '| --language=x $HOME;*'

# Every process of a run inherits this pipe, so its end shows that all are gone.
# Otherwise the test takes the sleeper's ten minutes, and finds its file.
sleeper='(sleep 600; : >survived) & : >started'
mine-judge stress --time-limit=30 -- sh -c "$sleeper" 3>&1 >out 2>err | cat
mentions err 'Wrong answer'

if test -r /proc/$$/task/$$/children && command -v setsid >/dev/null && test -z "${EMULATOR-}"; then
  mine-judge stress --time-limit=30 -- setsid -w sh -c "$sleeper" 3>&1 >out 2>err | cat
  mentions err 'Wrong answer'
fi

for signal in INT TERM; do
  rm -f started pipe
  mkfifo pipe
  harness foreground mine-judge stress --time-limit=900 -- sh -c "$sleeper; wait" 3>pipe >out 2>err &
  exec 4<pipe
  until test -e started; do sleep 1; done
  kill -s $signal $!
  wait $!
  test "$(kill -l $?)" = $signal || fail "not ended by SIG$signal"
  cat <&4
done
test ! -e survived || fail 'a process was left behind'
rmdir tmp || fail 'a file was left behind'

run 2 mine-judge stress -- true
mentions err 'cannot make a temporary file'
run 2 env TMPDIR="$(repeat 5000 x)" mine-judge stress -- true
mentions err 'cannot make a temporary file'
unset TMPDIR

# shellcheck disable=SC2016
run 2 sh -c 'trap "" XFSZ; ulimit -f 1; exec "$@"' sh mine-judge stress -- true
mentions err 'cannot write a temporary file'

test -z "${EMULATOR-}" || skip 'an emulator hides why a program cannot start'
echo ': >ran' >script
run 2 mine-judge stress -- script.absent
mentions err "cannot run 'script.absent': No such file"
cp script only-here
run 2 mine-judge stress -- only-here
mentions err "put './' in front"
chmod +x script
run 2 mine-judge stress -- ./script
mentions err 'name its interpreter'
test ! -e ran || fail 'a shell ran the script'

harness terminal true </dev/null || skip 'there are no terminals'
run 0 harness terminal mine-judge stress --rounds=2 --time-limit=30 mine-reveal </dev/null
mentions out 'Running random rounds... 2/2'
