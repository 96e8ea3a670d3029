#!/bin/sh
# The real catalogs, chosen by the locale or by --language.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

if test "$USE_NLS" = no; then
  run 0 mine-reveal --language=de sample
  same answer out
  mentions err 'was built without translations'
  exit
fi
use_locales

# Print a sample of everything that is translated.
show ()
{
  mine-reveal "$@" --help
  mine-judge "$@" --help
  mine-reveal "$@" -v sample | grep -v '^ '
  mine-reveal "$@" -l sample | grep -v '^[.01]'
  mine-judge "$@" check sample /dev/null
  mine-reveal --case=x "$@" 2>&1
}

show >english
mine-reveal -f json sample >json
for language in $LANGUAGES; do
  locale=$(locale_of "$language")
  (LC_ALL=$locale; show) >by-locale
  (LC_ALL=en_US.UTF-8; show --language="$language") >by-option
  show --language="$language" >in-c-locale
  same by-locale by-option
  same by-locale in-c-locale
  (LC_ALL=$locale; show --language=en) >back
  same english back

  # Only commands stay as they are.
  grep -F -x -f english by-locale | grep -v -e '^$' -e 'mine-[rj]' >untranslated
  holds untranslated ''
  mine-reveal --language="$language" --help >help
  mine-judge --language="$language" --help >>help
  if test "$(echo x | env LC_ALL="$locale" wc -L 2>/dev/null)" = 1; then
    test "$(env LC_ALL="$locale" wc -L <help)" -lt 80 || fail "$language: the help is too wide"
  fi

  # Each sentence is one line: here for four games with one touch, and with two.
  text '1 0 1 1 1 1 1 1 1 1 2 1 2 2 1 1 2 0 1 1\n' >games
  for touches in '' '-t 1,1 -t 1,1'; do
    # shellcheck disable=SC2086
    mine-reveal --language="$language" -l $touches games | grep -c -v '^[.01]*$' >count
    holds count '4\n'
  done

  run 0 env LC_ALL="$locale" mine-reveal sample
  same answer out
  run 0 env LC_ALL="$locale" mine-reveal -f json sample
  same json out
  run 1 env LC_ALL="$locale" mine-judge check --protocol=testlib sample /dev/null answer
  grep -q '^wrong answer ' err || fail "$language: testlib's words are translated"
done

mine-reveal --language=zh_CN --help >full
for name in zh zh_CN.UTF-8 zh_CN@variant; do
  run 0 mine-reveal --language=$name --help
  same full out
done
mine-reveal --language=de --help >full
for name in de_DE de_AT.UTF-8; do
  run 0 mine-reveal --language=$name --help
  same full out
done
for name in zh_TW d dex ''; do
  run 2 mine-reveal --language=$name --help
done

# The option wins over a locale that has a catalog too.
run 0 env LC_ALL=ru_RU.UTF-8 mine-reveal --language=de --help
same full out

# In the C locale, the C library's own message is not turned into ASCII.
run 2 mine-reveal --language=zh absent
! grep -F '??' err || fail 'question marks'

# Russian has three plural forms, and 21 takes that of 1.
for count in 1 2 5 21; do
  { text "c$(repeat $((count - 1)) .)"; echo; } |
    mine-reveal --language=ru -i grid -l | sed -n '1s/[0-9]//gp'
done >forms
test "$(sort -u forms | wc -l)" -eq 3 || fail 'not three plural forms'
test "$(sed -n 1p forms)" = "$(sed -n 4p forms)" || fail '21 is not like 1'

# In UTF-8, a user's text is shown as it is.
text '1 \346\240\267\n' | run 1 env LC_ALL=en_US.UTF-8 mine-reveal
mentions err "$(text "'\346\240\267'")"

run 0 env MINE_REVEAL_LOCALEDIR="$scratch/absent" mine-reveal --language=de sample
same answer out
holds err "mine-reveal: warning: the messages in 'de' are not installed in '$scratch/absent'; run 'make install'\n"

# A catalog that is there but is not loaded, as happens with only the C locale.
rm -f catalogs/de/LC_MESSAGES/mine-reveal.mo
: >catalogs/de/LC_MESSAGES/mine-reveal.mo
run 0 mine-reveal --language=de sample
mentions err 'install one such as en_US.UTF-8, and set LANG to it'
