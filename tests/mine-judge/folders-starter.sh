#!/bin/sh
# What the teacher has handed out is known by its contents, and gets no mark.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require cc
use_few_tests
use_c_pieces

# Of the three tests, "skeleton" passes one, and "wrong" and "opps" two.
text '1 0\n1 1\n0 0\n' >few/one.in
text '3 0\n1 1\n0 0\n' >few/cascade.in
edit right.c >right
edit right.c "$no_eight" >wrong
edit right.c s/oops/opps/ >opps
edit right.c "$no_cascade" >skeleton
sed 's/^main (void)/mian (void)/' right >mistyped
folder given starter.c=skeleton

# Its name and its line ends do not matter, but any other change does.
awk '{ printf "%s\r\n", $0 }' skeleton >crlf
tr '\n' '\r' <skeleton >cr
printf %s "$(cat skeleton)" >unended
sed '1s/^/ /' skeleton >indented
folder beside starter.c=skeleton mine.c=right
folder edited starter.c=wrong
folder copies 'hw/Copy of it.c=crlf' mac.c=cr unended.cpp=unended mine.c=wrong
folder touched starter.c=indented
folder far starter.c=skeleton tests/more/mine.c=opps
folder no-main starter.c=skeleton mine.c=mistyped
verdicts '?? ??' beside copies
for path in given given/ given/starter.c; do
  verdicts 'AC WA WA' --starter=$path beside edited copies
  programs mine.c starter.c mine.c
  holds err ''
done
verdicts 'WA WA CE' --starter=given --reports=said touched far no-main
programs starter.c tests/more/mine.c mine.c
! grep starter.c said/far.txt || fail 'the report names the starter'

# The teacher's own answer gives no mark, and is not run.
sed "s|int mines;|& fopen (\"$scratch/ran\", \"w\");|" right >answer.c
folder copied answer.c=answer.c starter.c=skeleton mine.c=wrong
verdicts WA --best --starter=given --starter=answer.c copied
test ! -e ran || fail "the teacher's answer was run"

# If nothing else is left, there is no mark.
folder idle starter.c=skeleton
folder packed starter.c=skeleton mine.txt=right hw.zip=right
printf '#!/bin/sh\necho oops!\n' >script.py
chmod +x script.py
verdicts '?? ?? ?? ??' --best --starter=given --starter=script.py idle packed idle/starter.c script.py
only='no mark, because its only program is the unchanged starter'
told "idle: $only" "packed: $only; the folder also holds: hw.zip, mine.txt" \
  "idle/starter.c: $only" "script.py: $only"

# Its main source, its helpers and its headers serve the student's.
echo "$calls" >start
solve >board
solve "$no_eight" >wrong-board
solve "$no_cascade" >stub
{ echo '#include "solve.h"'; echo 'int main (void) { return solve (); }'; } >own-start
echo 'int solve (void);' >header
folder kit main.c=start board.c=stub solve.h=header
folder in-place main.c=start board.c=board
folder own-main cli.c=own-start main.c=start board.c=stub solve.h=header
folder renamed main.c=start board.c=stub my_board.c=board
folder in-header main.c=own-start solve.h=board
folder twice main.c=start board.c=stub a.c=board b.c=wrong-board
folder either cli.c=own-start solve.h=header board.c=stub my_board.c=board
verdicts 'AC WA AC ?? ??' --starter=kit in-place own-main renamed twice either
programs main.c cli.c main.c - -
suppliers a.c b.c board.c my_board.c
verdicts AC --starter=own-main/cli.c in-header
# Its own doubts do not count.
folder two-stubs main.c=start a.c=stub b.c=wrong-board
cp -R two-stubs apart && cp right apart/mine.c
verdicts AC --starter=two-stubs apart

# A helper that it does not reach is no program with a mark of 0.
folder unreached main.c=start board.c=stub solution/board.c=board
verdicts '??' --starter=kit unreached
told "unreached: $only; the folder also holds: solution/board.c"
if command -v python3 >/dev/null; then
  use_real_python
  echo 'import board; board.main()' | put py-kit/main.py
  echo 'def main(): pass' >py-kit/board.py
  cp -R py-kit py-unreached
  { echo 'def main():'; edit right.py 's/^/  /'; } >py-unreached/my_board.py
  verdicts '??' --starter=py-kit py-unreached
fi

# A path that is of no use is trouble, before any row.
folder documents task.pdf=right
for path in absent documents packed/hw.zip; do
  run 2 mine-judge grade --no-sandbox --starter=given --starter=$path --reports=none beside
  holds out ''
  test $path = absent || told "$path: the starter holds no source in C, C++, Java or Python"
  mentions err "$path: "
done
test ! -e none || fail 'a folder for reports was made'
run 2 mine-judge grade --starter= beside
run 2 mine-judge stress --starter=given beside
mentions err "option '--starter' does not apply to 'stress'"
