#!/bin/sh
# More forms of one case, which give its answer silently or with a warning.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

one='..\n.1\n\n'
gives '2\n1\n1\n1\n2\n2\n0\n0\n' "$one"
gives '2\n1 1\n1 2\n2 0\n0\n' "$one"
gives '[2; 1]\n{1,1}\n'"'2' '2'"'\n' "$one"
gives '\343\200\2202\343\200\2011\343\200\221\n1 1\n2 2\n' "$one"
gives '\342\200\2342\342\200\235 \342\200\2341\342\200\235\n1 1\n2 2\n' "$one"
gives '# \262\342\312\324\n2 1#\377\n1 1\n2 2\n0 0\n\n# end\n,\n' "$one"
if has_utf16; then
  gives '\376\377\0002\000 \0001\000\n\0001\000 \0001\000\r\377\022\000 \0002\000\n\032' "$one"
  gives '\377\376#\000\075\330\243\334\n\0002\000 \0000\000 \0001\000 \0001\000' '00\n00\n\n'
fi
gives '2 1\n1 1\n2 2\n\032\r\n' "$one"
gives '2 2\n\n1 1\n\n1 2\n\n2 2\n\n\n\n0 0\n' '..\n.2\n\n'
gives '2 2\n1 1\n# why\n1 2\n2 2\n' '..\n.2\n\n'
gives '10 1\n1\342\200\2130 1\n10 1\n' 'oops!\n\n'
gives '20 1\n3 3\n3 3' 'oops!\n\n'
gives '20 1\n2 2\n2 2 ' 'oops!\n\n'

says 0 '\346\240\267\344\276\213\n2 1\n1 1\n2 2\n' "$one" \
  "1:1: warning: skipping '\\u6837\\u4f8b', which looks like a title"
says 0 '[Sample 1]\n"N","M"\n2 1\n1 1\n2 2\n' "$one" \
  "1:2: warning: skipping 'Sample 1]', which looks like a title
2:2: warning: skipping 'N\",\"M\"', which looks like a title"
says 0 '~~~text\n2 1\n1 1\n2 2\n~~~\n' "$one" \
  "1:1: warning: skipping '~~~text', which looks like a title"
says 0 '2 2\n1 1\n1 1\n2 2\n' "$one" \
  '3:1: warning: the mine at row 1, column 1 is listed again; it counts once'
says 0 '20 1\n2 2\n2 2' 'oops!\n\n' \
  '3:3: warning: no newline follows the last number, so it may have been cut short'

# A stray blank line changes nothing, wherever it stands.
gives '1 0\n\n1 1\n\n1 0\n\n1 1\n' '0\n\n0\n\n'
awk '{ print NR }' sample | while read -r line; do
  sed "${line}G" sample | run 0 mine-reveal
  same answer out
  holds err ''
done

# A repeated mine at each place in a vector, and with the portable kernel.
for count in 1 2 3 4 5 6 7 8 9 10; do
  mines=$(awk -v count=$count 'BEGIN { while (i++ < count) print 1, i }')
  for MINE_REVEAL_PORTABLE in '' 1; do
    export MINE_REVEAL_PORTABLE
    says 0 "20 $((count + 1))\n$mines\n1 1\n1 1\n" 'oops!\n\n' \
      "$((count + 2)):1: warning: the mine at row 1, column 1 is listed again; it counts once"
  done
done

# A flood of one warning hides no other.
{ repeat 25 '2 2\n1 1\n1 1\n2 2\n'; echo 0; } | run 0 mine-reveal
test "$(grep -c again err)" = 10 || fail 'the warnings are not capped at ten'
tail -n 2 err >last
holds last "mine-reveal: -:101:1: warning: a lone '0' is taken as the end, which should be '0 0'
mine-reveal: 15 more warnings were not shown\n"
repeat 2011 '2 2\n1 1\n1 1\n2 2\n' | run 0 mine-reveal
mentions err '2001 more warnings were not shown'
