#!/bin/sh
# ./bootstrap stops only for a tool that the build cannot do without.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

# A machine with these tools alone, and a user who is not root.
mkdir tools
tool () { printf '#!/bin/sh\n%s\n' "${2-}" >"tools/$1"; chmod +x "tools/$1"; }
for name in autoconf automake autopoint msgfmt make cc; do tool $name; done
tool autoreconf 'echo reconfigured'
tool id 'echo 1000'
tool dirname 'echo .'
bootstrap () { run "$1" env PATH="$scratch/tools" CC=cc /bin/sh "$abs_top_srcdir/bootstrap" --install-deps; }

goes_on ()
{
  bootstrap 0
  mentions out reconfigured
  mentions err "$1"
  mentions err 'warning: could not install: po4a bubblewrap'
}
goes_on 'there is no apt-get here'
tool apt-get
goes_on 'there is no sudo here'
tool sudo 'echo not in the sudoers file >&2; exit 1'
goes_on 'not in the sudoers file'

rm tools/automake
bootstrap 1
holds out ''
mentions err 'sudo apt-get install automake'
