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
    case $first+$second in utf16*+utf16*) has_utf16 || continue ;; *utf16*) continue ;; esac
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

# A comment may be in any encoding, and hold the bytes of a mark.
gives '# \377\376\362\n1 0\n1 1 # \376\377\n0 0\n' '0\n\n' --ignore-zeros

# A file has one encoding, so no mixture loses a case in silence.
has_utf16 || skip 'UTF-16 cannot be converted here'
cat "$inputs/utf16le-powershell.in" >wide
{ cat sample; echo; } >longer
for files in 'sample wide' 'wide sample' 'wide longer' 'wide sample wide' 'wide longer wide'; do
  # shellcheck disable=SC2086
  cat $files | run 1 mine-reveal --ignore-zeros
  same answer out
done
says 1 '\377\3769\000\335\3350000\n\000' '' \
  '1:2: the input starts as UTF-16, but is not valid UTF-16 here; give files in different encodings as operands'
