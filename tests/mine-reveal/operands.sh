#!/bin/sh
# Files, '-' and standard input; a bad one does not stop the rest.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

run 0 mine-reveal <sample
same answer out
holds err ''

cp sample 'a b'
cp sample ./-v
cat answer answer >twice
run 0 mine-reveal 'a b' - <sample
same twice out
run 0 mine-reveal -- sample -v
same twice out

text '2 0\n3 3\n' >bad
mkdir folder
run 1 mine-reveal sample bad sample
same twice out
holds err 'mine-reveal: bad:2:1: the touch at row 3, column 3 is off the 2x2 board\n'
run 2 mine-reveal sample absent bad sample
same twice out
mentions err 'mine-reveal: absent: No such file'
run 2 mine-reveal sample folder sample
same twice out
holds err 'mine-reveal: folder: Is a directory\n'
run 2 mine-reveal --strict folder
holds err 'mine-reveal: folder: Is a directory\n'
run 2 mine-reveal -i grid folder
holds err 'mine-reveal: folder: Is a directory\n'

# A name stays text.
run 2 mine-reveal "$(text 'a\033[2J\n\377\342\200\256\360\237\222\243')"
mentions err 'a\x1b[2J\n\xff\u202e\U0001f4a3: No such file'
run 2 mine-reveal "$(repeat 3000 x)"
mentions err 'xxx...: '

# A message comes after the answers before it.
mine-reveal sample bad 2>&1 | tail -n 1 >last
mentions last 'bad:2:1'

# An input that is the output would grow for ever.
cp sample both
# shellcheck disable=SC2016
run 2 sh -c 'mine-reveal --convert=judge "$@" >>both' sh both
same sample both
holds err 'mine-reveal: both: this input is also the output\n'
run 2 sh -c 'mine-reveal - sample <both >>both'
cat sample answer >right
same right both
run 0 sh -c 'mine-reveal </dev/null >/dev/null'
