#!/bin/sh
# A call to the C library that fails is trouble, and never a crash or a wrong
# answer.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

test -z "${EMULATOR-}" || skip 'the calls of the emulator itself would fail'
require cc
cc -shared -fPIC -o faults.so "$abs_top_srcdir/tests/helpers/faults.c" || skip 'no library can be built'
failing () { rm -f fault; call=$1; shift; env LD_PRELOAD="$scratch/faults.so" FAULT="$call" "$@"; }
failing 1 oracle <sample >out 2>&1
test -e fault || skip 'calls to the C library cannot be replaced'

run 2 failing close mine-reveal sample
holds err 'mine-reveal: write error: Input/output error\n'
run 2 failing iconv_open mine-reveal <"$inputs/utf16le-powershell.in"
holds err 'mine-reveal: -: Invalid argument\n'

for call in setpgid dup2; do
  run 2 failing $call mine-judge grade --no-sandbox "$(command -v solution)"
  test "$(grep -c '' out)" = 1 || fail "a row after a failed $call"
done

# each_allocation COMMAND...: let one allocation after another fail.
trouble=2
each_allocation ()
{
  "$@" >right 2>/dev/null
  usual=$? number=0
  while failing $((number += 1)) "$@" >out 2>err; status=$?; test -e fault; do
    if test $status = $trouble; then
      mentions err memory
    else
      test $status = $usual || fail "$*: status $status at allocation $number"
      cmp -s right out || fail "$*: other output at allocation $number"
    fi
  done
  test $number -gt 2 || fail "$*: no allocation failed"
}
text '1*c\n111\n' >drawn
each_allocation mine-reveal -f json --case=1-2 -t 5,5 sample
each_allocation mine-reveal -i digits drawn
each_allocation mine-judge generate --seed=1 --cases=2
sed 's/000012/000011/' answer >wrong
each_allocation mine-judge check sample wrong answer
each_allocation mine-judge check --protocol=kattis sample answer . </dev/null
each_allocation mine-judge validate sample
trouble=3
each_allocation mine-judge check --protocol=testlib sample wrong answer

cc -shared -fPIC -o clock.so "$abs_top_srcdir/tests/helpers/racing-clock.c"

# However slow the machine, what is ready after "0 0" is seen.
{ cat sample; repeat 200000 '\n'; cat sample; } >joined
run 1 env LD_PRELOAD="$scratch/clock.so" mine-reveal joined
mentions err "the input goes on after '0 0'"

# A compiler that hangs on one source, and a minute that passes quickly.
cat >compiler <<'END'
#!/bin/sh
case $* in *slow.c*) exec sleep 90 ;; esac
until test "$1" = -o; do shift; done
cp "$0.output" "$2"
END
echo 'int main (void) { return 0; }' >empty.c
cc -o compiler.output empty.c && chmod +x compiler && : >slow.c
run 1 env LD_PRELOAD="$scratch/clock.so" CC="$scratch/compiler" mine-judge stress slow.c
mentions err 'The compiler timed out after 60 s.'

# A run that waits for a CPU is not charged for that, but the clock ends it at last.
mkdir one && cp sample one/a.in
printf '#!/bin/sh\n: >ready\nuntil test -e raced; do :; done\nexec solution\n' >waits
chmod +x waits
racing () { rm -f ready raced; env LD_PRELOAD="$scratch/clock.so" RACE="$1" mine-judge grade --no-sandbox --tests=one --time-limit="$2" waits; }
run 0 racing 10000 60
run 1 racing 200000 5
mentions out TLE

# A wait in the kernel is charged in part.  The first run of this program times
# out long before the clock would end it, and the second has status 1.
cat >waits.c <<'END'
#include <fcntl.h>
#include <unistd.h>
int main (void)
{
  if (access ("ready", F_OK) == 0 || vfork () != 0)
    return access ("raced", F_OK) != 0;
  for (creat ("ready", 0666); access ("raced", F_OK) != 0;)
    sleep (1);
  _exit (0);
}
END
cc -o waits waits.c
run 1 racing 20000 40
mentions out '	RE	'
