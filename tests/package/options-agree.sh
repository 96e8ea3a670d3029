#!/bin/sh
# The help, the manuals and the completion list the same options.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

long_options () { tr -c 'a-z\n-' '\n' | grep -e '^--[a-z]' | sort -u; }

for program in mine-reveal mine-judge; do
  $program --help | grep '^  .... *--' | cut -c 1-26 | long_options >$program.help
  sed -n '/^\.TP/{n;s/\\-/-/g;p;}' "$abs_top_srcdir/doc/$program.1" | long_options >manual
  test -s manual || fail "$program: no options"
  same $program.help manual
done

require bash
library=/usr/share/bash-completion/bash_completion
test -r $library || skip 'bash-completion is not installed'

# Print what Tab offers after the line $1.
offers ()
{
  bash -s $library "$abs_top_srcdir/doc/completion/mine-reveal" "$1" 2>/dev/null <<'EOF' | sort -u
. "$1"
. "$2"
COMP_LINE=$3 COMP_POINT=${#3}
read -r -a COMP_WORDS <<<"${3//=/ = }"
[[ $3 == *' ' ]] && COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
"_${COMP_WORDS[0]/-/_}"
printf '%s\n' "${COMPREPLY[@]}"
EOF
}

offers 'mine-reveal --' | long_options >completed
same mine-reveal.help completed
for command in $(offers 'mine-judge '); do
  offers "mine-judge $command --"
done | long_options >completed
same mine-judge.help completed

# The values are those that the program lists when it gets a wrong one.
for line in 'mine-reveal --format' 'mine-reveal --input' 'mine-reveal --convert' \
  'mine-reveal --color' 'mine-reveal --language' 'mine-judge --language' \
  'mine-judge check --protocol'; do
  # shellcheck disable=SC2020 # Each of the two becomes a newline.
  sh -c "$line=wrong" 2>&1 | sed -n 's/.*choose one of //p' | tr -s ', ' '\n\n' | sort >values
  offers "$line=" >completed
  same values completed
done
for line in '-f j' '-af j' '--form=j' '--form j'; do
  offers "mine-reveal $line" >completed
  holds completed 'json\njudge\n'
done
offers 'mine-reveal sam' >completed
holds completed 'sample\n'
offers 'mine-judge stress -- mine-rev' | grep -x mine-reveal >completed
holds completed 'mine-reveal\n'
