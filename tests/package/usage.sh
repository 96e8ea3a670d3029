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
  # These are in the C library's own words.
  for option in --bogus=1 -x --language --help=1; do
    run 2 $program $option
    grep -q "^$program: .*option" err || fail "$option: $(cat err)"
    mentions err "Try '$program --help' for more information."
  done
done

reveal () { refused mine-reveal "$@"; }
reveal "invalid argument 'x' for '--format': choose one of judge, verbose, localized, json, svg" -f x
reveal "invalid argument 'x' for '--color': choose one of auto, always, never" --color=x
reveal "invalid argument 'x' for '--input': choose one of judge, grid, digits" -i x
reveal "invalid argument 'svg' for '--convert': choose one of judge, grid" --convert=svg
reveal "invalid argument 'fr' for '--language': choose one of en, $(echo "$LANGUAGES" | sed 's/ /, /g')" --language=fr
for touch in '' 1 '1,' 0,1 1,32769 1,2,3 -1,1; do
  reveal "invalid argument '$touch' for '--touch': give ROW,COLUMN, each from 1 to 32768" -t "$touch"
done
for number in 0 1x 18446744073709551616 '' - 3-2 1,,2 '1,' +1; do
  reveal "invalid argument '$number' for '--case': give numbers from 1 and ranges, such as 2-5,9,12-" --case="$number"
done
reveal '--convert cannot be used with --format' --convert=grid -v
reveal '--convert cannot be used with --all' -a --convert=judge
reveal '--strict cannot be used with --ignore-zeros' --strict --ignore-zeros

judge () { refused mine-judge "$@"; }
judge 'missing command'
judge "unknown command 'run'" run
judge "missing operand after 'stress'" stress
judge "missing operand after 'in'" check in
judge "extra operand 'd'" check a b c d
judge "missing operand after 'grade'" grade
judge "option '--seed' does not apply to 'check'" check --seed=1 a b
judge '--suite writes fixed cases, and takes no other options' generate --suite --cases=3
judge '--tests writes fixed cases, and takes no other options' generate --tests=a --seed=3
judge '--mines cannot be used with --density' generate --mines=1 --density=1
judge 'that many mines do not fit on a board of that size' generate --mines=7 --size=2x3
judge "invalid argument '-1' for '--seed': give a whole number from 0 to 18446744073709551615" generate --seed=-1
for size in 0 101 5-4 5- 5x 5x101; do
  judge "invalid argument '$size' for '--size': give sides from 1 to 100, such as 9, 5-20 or 16x30" generate --size=$size
done
judge "invalid argument '100.5' for '--density': give a number from 0 to 100" generate --density=100.5
judge "invalid argument '0' for '--time-limit': give a number of seconds from 0.001 to 86400" stress --time-limit=0 true
judge "invalid argument 'x' for '--protocol': choose one of plain, testlib, kattis" validate --protocol=x


# The last format wins, and options may follow operands.
run 0 mine-reveal -v sample -f judge
same answer out
