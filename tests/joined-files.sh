#!/bin/sh
# With --ignore-zeros, whatever may start or end a file may do so at a join.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

words () { sed 's/^.*:[0-9]*:[0-9]*: //'; }

cat answer answer >twice
for first in clean bom-utf8 ctrl-z ctrl-z-no-terminator lone-cr markdown-fence \
  no-final-newline no-terminator parens single-zero-terminator utf16le-powershell; do
  for second in clean bom-utf8 csv-excel fullwidth-digits hash-comments \
    markdown-fence title-line utf16le-powershell; do
    case $first$second in *utf16*) has_utf16 || continue ;; esac
    cat "$inputs/$first.in" "$inputs/$second.in" >"$first+$second"
    run 0 mine-reveal --ignore-zeros "$first+$second"
    same twice out
    # The warnings are those of each file alone, places aside.
    mine-reveal "$inputs/$first.in" "$inputs/$second.in" 2>&1 >/dev/null | words >alone
    words <err >joined
    same alone joined
  done
done

gives '1,0\n1,1\n0,01,0\n1,1\n(0,0)1 0 1 1' '0\n\n0\n\n0\n\n' --ignore-zeros
gives '1 0 1 1 0 01 0 1 1 0 0' '0\n\n0\n\n' --ignore-zeros
fenced='~~~\n1 0\n1 1\n0 0\n~~~'
text "$fenced$fenced"'1 0\n1 1\n' | run 0 mine-reveal --ignore-zeros
holds out '0\n\n0\n\n0\n\n'
words <err | uniq >joined
holds joined "warning: skipping '~~~', which looks like a title\n"
gives '1\n1\nc\n0 0\n\357\273\2771\n1\n!\n1\n\nc\n' '0\n\noops!\n\n0\n\n' -i grid --ignore-zeros
gives 'c\032\357\273\277!\n' '0\n\noops!\n\n' -i grid --ignore-zeros

# Bytes that only look like a change of encoding: FF FE in a comment in CP1251,
# and Russian and Chinese titles in UTF-16, whose first bytes read as ASCII.
gives '# \377\376\362\n1 0\n1 1 # \376\377\n0 0\n' '0\n\n' --ignore-zeros
has_utf16 || skip 'UTF-16 cannot be converted here'
# Empty files are their marks alone.
gives '1 0\n1 1\n\377\376\377\376' '0\n\n' --ignore-zeros
gives '1 0\n1 1\n\377\376\357\273\2771 0\n1 1\n' '0\n\n0\n\n' --ignore-zeros
gives '\377\376\357\273\277\377\3761\000 \0000\000\n\0001\000 \0001\000\n\000' '0\n\n' --ignore-zeros
# Half a surrogate pair is no join.
says 1 '\377\3769\000\335\3350000\n\000' '' "1:2: $(not_text FF)" --ignore-zeros
case16='1\000 \0000\000 \0001\000 \0001\000\n\0000\000 \0000\000\n\000'
says 0 "\377\376$case16\042\004\n\000${case16}7h\nN\n\000${case16}1 0 1 1\n" '0\n\n0\n\n0\n\n0\n\n' \
  "3:1: warning: skipping '\\u0422', which looks like a title
6:1: warning: skipping '\\u6837\\u4e0a', which looks like a title" --ignore-zeros

# A full-width colon and the character for "figure" hold the bytes of a mark, and
# a title may be long.  UTF-8 may follow a Ctrl-Z.
for title in 'Km\032\377\376V' "$(repeat 200 7h)"; do
  text "0 0\n\377\376$title\n\000$title\n\000$case16\032\0001 0\n1 1\n" | run 0 mine-reveal --ignore-zeros
  holds out '0\n\n0\n\n'
done

# A comment may be all lone surrogates.
for unit in '\\000\\330' '\\000\\334A\\000'; do
  { text '\377\376#\000'; text "$(repeat 3000 x | sed "s/x/$unit/g")"; text '\n\0001\000 \0000\000 \0001\000 \0001\000\n\000'; } |
    run 0 mine-reveal --ignore-zeros
  holds out '0\n\n'
done
