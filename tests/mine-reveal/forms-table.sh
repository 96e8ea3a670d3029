#!/bin/sh
# Drawn boards, doubtful files and case lists: the table forms.tsv.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

# The table has \xHH for a byte, where printf wants octal.
awk -F '	' 'NR > 1 {
  while (match($0, /\\x[0-9a-f][0-9a-f]/)) {
    byte = 16 * (index("0123456789abcdef", substr($0, RSTART + 2, 1)) - 1) \
      + index("0123456789abcdef", substr($0, RSTART + 3, 1)) - 1
    $0 = substr($0, 1, RSTART - 1) sprintf("\\%03o", byte) substr($0, RSTART + 4)
  }
  print }' "$inputs/forms.tsv" >table
test -s table || fail 'no table'

while IFS='	' read -r name options input class pattern output; do
  test "$name" != title-after-utf16-join || has_utf16 || continue
  test "$options" != - || options=
  test "$output" != - || output=
  status=0
  test "$class" != refuse || status=1
  # shellcheck disable=SC2086
  text "$input" | run $status mine-reveal $options
  if test "$class" = same; then
    holds err ''
  else
    grep -E -q -e "$pattern" err || fail "$name: no '$pattern' in: $(cat err)"
  fi
  holds out "$output"
done <table
