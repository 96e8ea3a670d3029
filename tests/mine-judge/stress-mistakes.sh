#!/bin/sh
# Each wrong solution fails the suite, and is shrunk to a small input.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

test -z "${EMULATOR-}" || skip 'too many runs for an emulator'

run 0 mine-judge stress --seed=1 --rounds=7 --time-limit=30 -- solution
holds out ''
sed 's/: [0-9.]* /: X /g' err >report
holds report 'mine-judge: to repeat this run, use --seed=1
No failure in the suite or in 7 random rounds.
Longest run: X s.  Most memory: X MiB.\n'

# With no rounds, only the suite can find them.
while read -r mistake cases side words; do
  run 1 mine-judge stress --rounds=0 --time-limit=30 -- solution "$mistake"
  mentions err "$words"
  test "$cases" -gt 3 || mentions err 'with mines as * and the touch in brackets'
  # No hint comes without its evidence.
  for hint in 'M = 0.' "only '0 0'" 'prints nothing' 'narrow cascade' 'first case'; do
    case $mistake:$hint in
      STOPS_WITHOUT_MINES:M* | ANSWERS_THE_END:only* | ONE_CASE_ONLY:first* | MARKS_LATE:narrow*) ;;
      *) ! grep -F -e "$hint" err || fail "$mistake: a hint without cause" ;;
    esac
  done
  mv out failing
  mine-reveal --strict -f json failing | sed 's/.*"rows":\([0-9]*\).*/\1/' | sort -n >sides
  test "$(wc -l <sides)" -eq "$cases" || fail "$mistake: not $cases cases"
  test "$(tail -n 1 sides)" -le "$side" || fail "$mistake: side $(tail -n 1 sides)"

  mine-reveal failing >right
  if solution "$mistake" <failing >found && cmp -s right found; then
    fail "$mistake: the shrunk input does not fail"
  fi
done <<EOF
NO_EIGHT 1 3 expected '8', but found '0'
WRAPS_AROUND 1 2 Wrong answer
NEVER_UP_LEFT 1 4 because it borders the zero
ONE_SWEEP 1 3 because it borders the zero
OPENS_ALL_ZEROS 1 3 This cell stays closed
KEEPS_COUNTS 2 2 Each of these cases passes alone.
STAYS_LOST 2 1 expected the board
THIRD_CASE 3 1 expected the board
SKIPS_SIDE_ONE 1 1 There is no output
STOPS_WITHOUT_MINES 1 1 but not one where M = 0
ONE_CASE_ONLY 2 1 answers only the first case
PRINTS_THE_TOUCH 1 1 there is an extra line
SORTED_MINES 1 2 Wrong answer
BYTE_FOR_M 1 50 Wrong answer
SHORT_QUEUE 1 40 Wrong answer
SPACES 1 1 Wrong layout
NO_LAST_BLANK 1 1 Wrong layout
ANSWERS_THE_END 1 1 gets no answer
CRASHES_IN_CORNER 1 3 killed by signal 15
STATUS_AFTER_OOPS 1 1 exit status 3
MARKS_LATE 1 12 mark it when it enters
QUEUE_NEVER_RESET 4 100 exit status 4
EOF

run 1 mine-judge stress --time-limit=0.5 solution HANGS_WHEN_EMPTY
mentions err 'Time-out: the program was still running after 0.5 s.'
head -n 1 out >header
holds header '4 0\n'
