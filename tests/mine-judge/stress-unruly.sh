#!/bin/sh
# stress survives unruly programs, and leaves nothing behind.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

mkdir tmp
TMPDIR=$scratch/tmp
export TMPDIR

stress () { run 1 mine-judge stress --time-limit=30 -- sh -c "$@"; }
stress 'exit 0'
mentions err 'There is no output.'
mentions err 'prints nothing for other inputs either'
! grep 'touch in brackets' err || fail 'a board that tells nothing'
stress 'while echo 0000000000000000000000000000000000000000; do :; done'
mentions err 'it wrote far too much'

# Both ends of standard error are shown, and equal lines once.
stress 'awk "BEGIN { for (i = 1; i <= 30000; i++) print i; while (i++ < 30010) print \"\\tsame \033\" }" >&2; exit 1'
sed -n 's/^  | //p' err | paste -s -d , - >lines
holds lines '1,2,3,4,5,6,...,29996,29997,29998,29999,30000,    same \\x1b  [x9]\n'

# Escapes can make them too long, and then they end with a whole line.
stress 'awk "BEGIN { while (i++ < 12) { while (j++ < 300 * i) printf \"\001\"; print i } }" | sed = | paste - - >&2; exit 1'
grep '^  | ' err | tail -n 1 >last
holds last '  | ...\n'

# Its arguments are its own, and no shell sees them.
# shellcheck disable=SC2016
stress 'echo "$@" >&2; exit 1' sh --language=x '$HOME;*'
# shellcheck disable=SC2016
mentions err '| --language=x $HOME;*'

# Every process of a run inherits this pipe, so its end shows that all are gone.
# Otherwise the test takes the sleeper's minute and a half, and finds its file.
sleeper='(sleep 90; : >survived) & : >started'
mine-judge stress --time-limit=30 -- sh -c "$sleeper" 3>&1 >out 2>err | cat
mentions err 'Wrong answer'

if test -r /proc/$$/task/$$/children && command -v setsid >/dev/null && test -z "${EMULATOR-}"; then
  mine-judge stress --time-limit=30 -- setsid -w sh -c "$sleeper" 3>&1 >out 2>err | cat
  mentions err 'Wrong answer'

  # Also when we have inherited a child, which must itself be spared.
  mkfifo gate
  # shellcheck disable=SC2016
  sh -c '(exec 3>&-; read -r line <gate; : >spared) & exec "$@"' sh \
    mine-judge stress --time-limit=30 -- setsid -w sh -c "$sleeper" 3>&1 >out 2>err | cat
  mentions err 'Wrong answer'
  exec 5<>gate
  echo >&5
  await test -e spared
fi

for signal in INT TERM KILL; do
  # Only after SIGKILL may a file be left.
  test -z "$(ls -A tmp)" || fail 'a file was left behind'
  rm -f started pipe
  mkfifo pipe
  harness foreground mine-judge stress --time-limit=900 -- sh -c "$sleeper; wait" 3>pipe >out 2>err &
  exec 4<pipe
  await test -e started || exit
  kill -s $signal $!
  wait $!
  test "$(kill -l $?)" = $signal || fail "not ended by SIG$signal"
  cat <&4
done
test ! -e survived || fail 'a process was left behind'
rm -r tmp

run 2 mine-judge stress -- true
mentions err 'cannot make a temporary folder'
run 2 env TMPDIR="$(repeat 5000 x)" mine-judge stress -- true
mentions err 'cannot make a temporary folder'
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
mentions err 'an interpreter and its script'
test ! -e ran || fail 'a shell ran the script'
text '#!/bin/sh\r\ncat\r\n' >script
run 2 mine-judge stress -- ./script
mentions err "its '#!' line ends in CRLF"
text '#!/usr/bin/env sh\r\ncat\r\n' >script
run 2 mine-judge stress -- ./script
mentions err "its '#!' line ends in CRLF"
text '#!/absent/ruby\n' >script
run 2 mine-judge stress -- ./script
mentions err 'the interpreter in its first line is missing: #!/absent/ruby'

harness terminal true </dev/null || skip 'there are no terminals'
run 0 harness terminal mine-judge stress --rounds=2 --time-limit=30 mine-reveal </dev/null
mentions out 'Running random rounds... 2/2'

# On a terminal the report is coloured, and comes after the input.
run 1 harness terminal env TERM=xterm mine-judge stress --time-limit=30 solution NO_EIGHT </dev/null
sed -n '/^0 0$/,$p' out >report
mentions report "$(text '\033[1;31m')Wrong answer."
