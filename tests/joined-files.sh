#!/bin/sh
# With --ignore-zeros, whatever may start or end a file may do so at a join.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

cat answer answer >twice
for first in clean bom-utf8 ctrl-z ctrl-z-no-terminator lone-cr markdown-fence \
  no-final-newline no-terminator parens single-zero-terminator utf16le-powershell; do
  for second in clean bom-utf8 csv-excel fullwidth-digits hash-comments \
    markdown-fence title-line utf16le-powershell; do
    cat "$inputs/$first.in" "$inputs/$second.in" >"$first+$second"
    run 0 mine-reveal --ignore-zeros "$first+$second"
    same twice out
  done
done

gives '1,0\n1,1\n0,01,0\n1,1\n(0,0)1 0 1 1' '0\n\n0\n\n0\n\n' --ignore-zeros
gives '1 0 1 1 0 01 0 1 1 0 0' '0\n\n0\n\n' --ignore-zeros
fenced='~~~\n1 0\n1 1\n0 0\n~~~'
text "$fenced$fenced"'1 0\n1 1\n' | run 0 mine-reveal --ignore-zeros
holds out '0\n\n0\n\n0\n\n'
gives '1\n1\nc\n0 0\n\357\273\2771\n1\n!\n1\n\nc\n' '0\n\noops!\n\n0\n\n' -i grid --ignore-zeros
gives 'c\032\357\273\277!\n' '0\n\noops!\n\n' -i grid --ignore-zeros
