#!/bin/sh
# Bad judge input gets its cause and its place.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

refused () { says 1 "$1" '' "$2"; }

refused '\357\274\223\343\200\2001O\n' "1:3: '1O' is not a number; it has a letter that looks like a digit"
refused '3 1\n1.5 1\n' "2:1: '1.5' is not a whole number"
refused '3 1\n1. 1\n' "2:1: '1.' is not a whole number"
refused '3 1\n1e0 1\n' "2:1: '1e0' has an exponent; write the number with plain digits"
refused '3 1\n1 -1\n' "2:3: '-1' is negative; rows and columns count from 1, and the input ends with '0 0'"
refused '3 1\n1 +\n' "2:3: '+' is not a number"
refused '3 1\nrow 1\n' "2:1: 'row' is not a number
2:1: note: to keep text among the cases, put '#' in front of it"
# A whole word gets no ellipsis, though it has more bytes than letters.
printf '3 1\n%s x\n' "$(repeat 13 é)" | mine-reveal 2>&1 | grep -q "[^.]' is not a number" ||
  fail 'a whole word is shown as cut'
refused '\n~~\n' "2:1: '~~' is not a number"
refused '\n1\\n1' "2:1: '1\\\\n1' is not a number"
refused "3 $(repeat 40 7)" "1:3: the number '$(repeat 25 7)...' is far too large; a side of the board is at most 32768"
refused "3 $(repeat 5000 0)" "1:3: the number '$(repeat 25 0)...' is too long"
refused '3 1\n1 \033[2J\n' "2:3: $(not_text 1B)"
refused '3 1\n\0321 1\n' "2:1: $(not_text 1A)"
refused 'ELF\001\n' "1:4: $(not_text 01)"
refused '3\300\2401\n' "1:2: $(not_text C0)"
refused '3\355\240\2001\n' "1:2: $(not_text ED)"
refused 'PK\003\004' "1:3: $(not_text 03)"
refused '\3757zXZ\000' "1:1: $(not_text FD)"
! has_utf16 || refused '\377\376\000\0003\000\000\000' "1:1: $(not_text 00)"
refused '\0003\000 \0001' "1:1: $(not_text 00)"
refused '%%PDF-1.7\n' "1:1: '%PDF-1.7' is not a number
1:1: note: if this file is a document, export it as plain text"
refused 'c.*\n...\n' "1:1: 'c.*' is not a number
1:1: note: this file can be read with --input=grid"
refused '..1\n..1\n' "1:1: '..1' is not a number
1:1: note: a drawn board needs --input=grid or --input=digits"
refused '0\n5\n' '1:1: a side of the board must be from 1 to 32768, not 0'
refused 'Mine\n' "1:1: warning: skipping 'Mine', which looks like a title
1:1: there is text here, but no case follows; a case starts with two numbers, N and M"
refused '3,0\n1,\n' '2:1: a line with commas, semicolons, brackets or quotes must hold exactly two numbers'
refused '3 0\n2,0;1,0\n' '2:1: a line with commas, semicolons, brackets or quotes must hold exactly two numbers
2:1: note: write one pair a line, without decimal commas or separators for thousands'
refused '3 1\n2 0\n' '2:3: the mine at row 2, column 0 is off the 3x3 board
2:3: note: rows and columns count from 1, not from 0'
refused '3 1\n0 0\n1 1\n' "2:1: '0 0' ends the input, but the case is not complete (rows and columns count from 1)
1:1: note: M is 1 here, which with the touch calls for 2 pairs of numbers; the case has only 0"

refused '3' '1:1: the input ends in the middle of a case
1:1: note: if this single number counts the cases, remove it: the input starts with N and M'
refused '3,0\n1,?\n' "2:3: '?' is not a number"
refused '3 \340\200\200' "1:3: $(not_text E0)"
refused '3 \342\200 ' "1:3: $(not_text E2)"
says 1 '1 0\n1 1\n\n2 5\n' '0\n\n' \
  '4:3: a case starts here with N = 2 and M = 5, but that many mines do not fit on the board'

# Nothing is dropped in silence.
says 1 '2 1 1 1 2 2 0 0 x' '..\n.1\n\n' "1:17: the input goes on after '0 0'
1:17: note: if it is several files joined, use --ignore-zeros"
refused '0 0 1\n0 0 0\n' "1:5: the input goes on after '0 0'
1:5: note: this file can be read with --input=digits"
refused '# to do\n' '1:1: the input has only comments, labels or separators, and no case'

# A case that is complete is answered, even if its line goes on badly.
says 1 '1 0 1 1 1 ?' '0\n\n' "1:11: '?' is not a number"

# A closing fence that is too short, wherever it stands.
title="1:1: warning: skipping '\`\`\`', which looks like a title"
# shellcheck disable=SC2016
for rest in '``\n' '2\n``\n'; do
  text '```\n1 0\n1 1\n'"$rest" | run 1 mine-reveal
  mentions err "'\`\`' is not a number"
done
# shellcheck disable=SC2016
says 1 '```\n0 0\n``\n' '' "$title
3:1: the input goes on after '0 0'
3:1: note: if it is several files joined, use --ignore-zeros"

# A long title is read in two parts.
{ repeat 5000 a; text '\001\n1 0 1 1\n'; } | run 1 mine-reveal
mentions err "1:5001: $(not_text 01)"
