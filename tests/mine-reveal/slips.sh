#!/bin/sh
# One slip in a file of drawn boards is harmless or gets a message, unless it
# leaves no sign: see tests/fuzz/slips.c.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

rounds=20000
test -z "${EMULATOR-}" || rounds=2000
run 0 slips 1 $rounds
sed 's/[1-9][0-9][0-9][0-9]*/many/g' out >outcomes
holds outcomes 'many same, many with a message, many as regular\n'
