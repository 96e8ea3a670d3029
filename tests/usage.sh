#!/bin/sh
# Help, version, and every way to get the command line wrong.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

# refused PROGRAM MESSAGE ARG...
refused ()
{
  program=$1 message=$2
  shift 2
  run 2 "$program" "$@" <sample
  holds out ''
  holds err "$program: $message\nTry '$program --help' for more information.\n"
}

for program in mine-reveal mine-judge; do
  run 0 $program --version
  holds out "$program (mine-reveal) $VERSION\n"
  run 0 $program -h
  mentions out "Usage: $program "
  mentions out 'Example'
  refused "$program" "unrecognized option '--bogus'" --bogus=1
  refused "$program" "unrecognized option '-\\\\x1b'" "$(text '-\033')"
  refused "$program" "option '--language' requires an argument" --language
  refused "$program" "option '--help' does not take an argument" --help=1
done

reveal () { refused mine-reveal "$@"; }
reveal "option '--c' is ambiguous" --c
reveal "option '-f' requires an argument" -af
reveal "invalid argument 'x' for '--format': choose one of judge, verbose, localized, json, svg" -f x
reveal "invalid argument 'x' for '--color': choose one of auto, always, never" --color=x
reveal "invalid argument 'x' for '--input': choose one of judge, grid" -i x
reveal "invalid argument 'svg' for '--convert': choose one of judge, grid" --convert=svg
reveal "invalid argument 'fr' for '--language': choose one of en, $(echo "$LANGUAGES" | sed 's/ /, /g')" --language=fr
for touch in '' 1 '1,' 0,1 1,32769 1,2,3 -1,1; do
  reveal "invalid argument '$touch' for '--touch': give ROW,COLUMN, each from 1 to 32768" -t "$touch"
done
for number in 0 1x 18446744073709551616; do
  reveal "invalid argument '$number' for '--case': give a whole number from 1 to 18446744073709551615" --case=$number
done
reveal '--convert cannot be used with --format' --convert=grid -v
reveal '--convert cannot be used with --all' -a --convert=judge
reveal '--strict cannot be used with --input=grid' --strict -i grid
reveal '--strict cannot be used with --ignore-zeros' --strict --ignore-zeros

judge () { refused mine-judge "$@"; }
judge 'missing command'
judge "unknown command 'run'" run
judge "missing operand after 'stress'" stress
judge "missing operand after 'in'" check in
judge "extra operand 'b'" validate a b
judge "option '--seed' does not apply to 'check'" check --seed=1 a b
judge 'the suite is fixed, so --suite takes no other options' generate --suite --cases=3
for size in 0 101 5-4 5- 5x; do
  judge "invalid argument '$size' for '--size': give a side from 1 to 100, or a range such as 5-20" generate --size=$size
done
judge "invalid argument '100.5' for '--density': give a number from 0 to 100" generate --density=100.5
judge "invalid argument '0' for '--time-limit': give a number of seconds from 0.001 to 86400" stress --time-limit=0 true
judge "invalid argument 'x' for '--protocol': choose one of plain, testlib, kattis" validate --protocol=x

# The last format wins, and options may follow operands.
run 0 mine-reveal -v sample -f judge
same answer out
