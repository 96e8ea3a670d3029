#!/bin/sh
# Files as people save, paste and mistype them: the table in inputs/.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

sed 1d "$inputs/table.tsv" >table
test -s table || fail 'no table'
while read -r name class line word output; do
  test "$name" != utf16le-powershell || has_utf16 || continue
  status=0
  test "$class" != refuse || status=1
  run $status mine-reveal <"$inputs/$name.in"

  : >right
  test "$output" = - || cat "$inputs/$output" >right
  if test "$class" = refuse; then
    # Earlier answers are there, and nothing is partial.
    awk -v lines="$(grep -c '' right)" 'NR <= lines + 0' out >start
    same right start
    test -z "$(tail -n 1 out)" || fail "$name: a partial answer"
  else
    same right out
  fi

  if test "$class" = same; then
    holds err ''
  else
    # Every message is known, word for word.
    sed -n "s/^$name	/mine-reveal: -:/p" "$inputs/messages.tsv" >expected
    test -s expected || fail "$name: no message is listed"
    same expected err
  fi
  test "$line" = - || mentions err "mine-reveal: -:$line:"
  test "$word" = - || mentions err "$word"
done <table
