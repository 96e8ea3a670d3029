#!/bin/sh
# Time and memory are judged fairly, and a failure is reported as it repeats.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

test -z "${EMULATOR-}" || skip 'too many runs for an emulator'

# first_time COMMAND: a script that does that in its first run, and then solves.
first_time ()
{
  rm -f 'done'
  printf '#!/bin/sh\ntest -e done || { : >done; %s; }\nexec solution\n' "$1" >script
  chmod +x script
}

first_time 'sleep 30'
run 0 mine-judge stress --rounds=0 --time-limit=2 ./script
first_time 'echo ?'
run 1 mine-judge stress --rounds=0 --time-limit=30 ./script
mentions err 'This does not always happen: it did in 1 of 5 runs on the same input.'
! grep 'passes alone' err || fail 'a hint without cause'
# A run that is cut short for want of time counts neither way.
cat >script <<'EOF'
#!/bin/sh
echo >>count
case $(grep -c '' count) in 1) echo '?' ;; 2) exec solution ;; *) sleep 60 ;; esac
EOF
run 1 mine-judge stress --rounds=0 --time-limit=30 ./script
mentions err 'it did in 1 of 2 runs'
first_time 'echo hello >&2'
run 0 mine-judge stress --rounds=0 --time-limit=30 ./script
mentions err 'The program writes to standard error'

run 1 mine-judge stress --time-limit=0.2 solution SPINS
mentions err 'Time-out: the program was still running after 0.2 s.'
head -n 1 out >header
holds header '2 0\n'

# Only the two runs of the verdict, and the last one, wait for the whole limit.
cat >script <<'EOF'
#!/bin/sh
output=$(solution; echo .)
case $output in *8*) sleep 1; echo >>waited; exec sleep 60 ;; esac
printf %s "${output%.}"
EOF
run 1 mine-judge stress --time-limit=1.3 ./script
mentions err 'still running after 1.3 s.'
mine-reveal out >answers
holds answers '...\n.8.\n...\n\n'
holds waited '\n\n\n'
# A short try does not make a time-out of an input that is only slow.
mkdir nine
text '9 0\n1 1\n0 0\n' >nine/a.in
cat >script <<'EOF'
#!/bin/sh
input=$(cat)
case $input in 2*) sleep 0.2 ;; [89]*) exec sleep 60 ;; esac
echo "$input" | solution
EOF
run 1 mine-judge grade --no-sandbox --tests=nine --time-limit=0.4 --reports=. script
mentions script.txt 'still running after 0.4 s.'
grep -q '^[89] 0$' script.txt || fail "the input is within the limit: $(cat script.txt)"

# A program's memory is judged only on request, and before its time.
mkdir tests
text '2 0\n1 1\n0 0\n' >tests/two.in
for mistake in HOARDS HOARDS_LATE LEAKS; do
  printf '#!/bin/sh\nexec solution %s\n' $mistake >$mistake
  chmod +x $mistake
done
run 1 mine-judge grade --no-sandbox --tests=tests --time-limit=5 --memory-limit=64 HOARDS LEAKS
cut -f 2 out >verdicts
holds verdicts 'verdict\nMLE\nMLE\n'
run 0 mine-judge grade --no-sandbox --tests=tests --time-limit=30 --memory-limit=999 HOARDS
run 0 mine-judge grade --no-sandbox --tests=tests --time-limit=30 HOARDS
mentions err 'HOARDS: warning: this program used more than 64 MiB'
run 1 mine-judge stress --time-limit=30 --memory-limit=64 ./HOARDS
mentions err 'Too much memory: the program needs more than 64 MiB.'
run 0 mine-judge stress --rounds=0 --time-limit=30 ./HOARDS
mentions err 'and the judge allows 64.'

# A large test gets more time, and while it is shrunk for its memory, so do its
# parts.
mkdir large
text '200 0\n1 1\n0 0\n' >large/a.in
printf '#!/bin/sh\nsleep 30\n' >sleeps
chmod +x sleeps
run 1 mine-judge grade --no-sandbox --tests=large --time-limit=0.1 --reports=. sleeps
mentions sleeps.txt 'still running after 0.2 s.'
{ text '2 0\n1 1\n' && repeat 200 '100 0\n1 1\n' && echo 0 0; } >large/a.in
run 1 mine-judge grade --no-sandbox --tests=large --time-limit=0.1 --memory-limit=64 --reports=. HOARDS_LATE
sed '1,/^The failing input/d' HOARDS_LATE.txt >input
holds input '2 0\n1 1\n\n0 0\n'

# Ctrl-Z stops the solution and its clock: it gets no second run to excuse it.
test -r /proc/$$/stat || skip 'the state of a process cannot be seen'
state () { sed 's/.*) //; s/ .*//' "/proc/$1/stat"; }
cat >script <<'EOF'
#!/bin/sh
echo $$ >>runs
until test -e resumed || test ! -e script; do :; done
exec solution
EOF
harness foreground mine-judge grade --no-sandbox --tests=tests --time-limit=3 script >table &
await test -s runs || exit
kill -s TSTP $!
sleep 4
test "$(state $!)$(state "$(cat runs)")" = TT || fail 'they are not both stopped'
: >resumed
kill -s CONT $!
wait $! || fail "rejected: $(cat table)"
test "$(wc -l <runs)" -eq 1 || fail 'it was run again'
