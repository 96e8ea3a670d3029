#!/bin/sh
# --strict takes the statement's form and nothing else.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

run 0 mine-reveal --strict sample
same answer out
gives '0 0\n' '' --strict
gives '1 0\n1 1\n1 0\n1 1\n0 0\n' '0\n\n0\n\n' --strict

refused () { says 1 "$1" "${3-}" "$2" --strict; }
blank='a blank line is allowed only after a case, and only one'
refused '' "1:1: the input must end with the line '0 0'"
refused '1 0\n1 1\n' "3:1: the input must end with the line '0 0'" '0\n\n'
refused '0 0' '1:4: the input ends in the middle of a line'
refused '0 0\n\n' "2:1: unexpected '\\n': nothing may follow the line '0 0'"
refused '101 0\n' '1:1: a side of the board must be from 1 to 100, not 101'
refused '01 0\n' '1:1: a number must not start with 0'
refused '+1 0\n' "1:1: unexpected '+': a digit must come here"
refused '1  0\n' "1:3: unexpected ' ': a digit must come here"
refused '1\t0\n' "1:2: unexpected '\\t': one space and a second number must come here"
refused '1 0 \n' "1:4: unexpected ' ': the line must end after two numbers"
refused '1 0\r\n' '1:4: a line must end in LF alone, without CR'
refused '\357\273\2770 0\n' "1:1: unexpected '\\ufeff': a digit must come here"
refused '1 \342' "1:3: $(not_text E2)"
refused '1 4294967296\n' '1:3: the number is far too large'
refused '2 2\n1 1\n1 1\n' '3:1: the mine at row 1, column 1 is listed again'
refused '\n0 0\n' "1:1: $blank"
refused '1 0\n1 1\n\n\n0 0\n' "4:1: $blank" '0\n\n'
refused '2 1\n1 1\n\n1 1\n0 0\n' "3:1: $blank
1:1: note: M is 1 here, which with the touch calls for 2 pairs of numbers; the case has only 1"

# It reads on after the case that is asked for.
says 1 '1 0\n1 1\nx' '0\n\n' "3:1: unexpected 'x': a digit must come here" --strict --case=1

# It adds nothing for drawn boards.
gives '1 1\n*\n0 0\n1 1\n.\n' '*\n\n0\n\n' --strict -a -i grid --ignore-zeros
gives "\\357\\273\\277$(repeat 200 .)\\r\\n" "$(repeat 200 0)\\n\\n" --strict -a -i grid
run 1 mine-reveal -i grid --strict sample
mentions err 'can be read with --input=judge'
