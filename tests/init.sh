# shellcheck shell=sh
# Sourced by every test.  It moves to an empty folder, puts the programs of
# the build on PATH, and makes the test fail if any check in it has.

: "${abs_top_srcdir:?run the tests with make check}" "${abs_top_builddir:?}"
inputs=$abs_top_srcdir/tests/inputs
scratch=$abs_top_builddir/tests/$(basename "$0" .sh).tmp
rm -rf "$scratch" && mkdir -p "$scratch/bin" && cd "$scratch" || exit 99

LC_ALL=C
export LC_ALL
unset LANGUAGE NO_COLOR MINE_REVEAL_PORTABLE MINE_REVEAL_LOCALEDIR
PATH=$scratch/bin:$abs_top_builddir:$abs_top_builddir/tests/bin:$PATH

# In a cross build, EMULATOR is the command that runs a program.
if test -n "${EMULATOR-}"; then
  for program in mine-reveal mine-judge oracle cases harness offsets random-sheets slips solution; do
    printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$EMULATOR" \
      "$(command -v $program)" >wrapper
    chmod +x wrapper && mv wrapper bin/$program
  done
fi

# cp would keep the mode of a read-only source tree.
cat "$inputs/clean.in" >sample && cat "$inputs/sample.out" >answer || exit 99

# Failures are kept in a file, so that those in a pipeline count too.  The
# folder of a failed test is left for inspection.
finish ()
{
  status=$?
  test ! -e "$scratch/failed" || exit 1
  cd / && rm -rf "$scratch"
  exit "$status"
}
trap finish EXIT

exec 9>&2
fail ()
{
  printf 'FAIL: %s\n' "$*" | tee -a "$scratch/failed" >&9
}

skip ()
{
  echo "SKIP: $*" >&2
  exit 77
}

# Say why one check is left out.  The test goes on.
skip_check ()
{
  echo "one check is skipped: $*" >&9
}

require ()
{
  command -v "$1" >/dev/null 2>&1 || skip "$1 is not installed"
}

# await COMMAND...: wait until the command succeeds, for at most a minute.
await ()
{
  seconds=0
  until "$@"; do
    test $((seconds += 1)) -le 60 || { fail "in vain, waited for: $*"; return 1; }
    sleep 1
  done
}

# A static glibc loads its converter at run time, which an emulator may not find.
has_utf16 ()
{
  test -z "${EMULATOR-}" || printf '\377\376' | mine-reveal 2>/dev/null
}

# run STATUS COMMAND...: the command must end so.  Its output goes to the
# files "out" and "err".
run ()
{
  wanted=$1
  shift
  printf '%s\n' "$*" >last-command
  "$@" >out 2>err
  got=$?
  test "$got" = "$wanted" || fail "$*: status $got, not $wanted: $(cat err)"
}

# same EXPECTED FOUND: the two files must have the same bytes.
same ()
{
  cmp -s "$1" "$2" && return
  fail "$2 is not $1, after: $(cat last-command 2>/dev/null)"
  diff "$1" "$2" | head -n 20 >&9
}

# Print the printf format $1, whose escapes are the point of it.
text ()
{
  # shellcheck disable=SC2059
  printf -- "$1"
}

# holds FILE FORMAT: the file must be exactly that text.
holds ()
{
  text "$2" >expected
  same expected "$1"
}

# mentions FILE STRING: some line of the file must contain the string.
mentions ()
{
  grep -F -q -e "$2" "$1" || fail "no '$2' in $1: $(head -n 20 "$1")"
}

# gives INPUT OUTPUT [OPTION]...: mine-reveal must answer so, in silence.
gives ()
{
  input=$1 output=$2
  shift 2
  text "$input" | run 0 mine-reveal "$@"
  holds out "$output"
  holds err ''
}

# says STATUS INPUT OUTPUT MESSAGES [OPTION]...: the same with exactly these
# lines on standard error, each after "mine-reveal: -:".
says ()
{
  status=$1 input=$2 output=$3 messages=$4
  shift 4
  text "$input" | run "$status" mine-reveal "$@"
  holds out "$output"
  printf '%s\n' "$messages" | sed 's/^/mine-reveal: -:/' >expected
  same expected err
}

# The message about the byte $1, in a file that is not text.
not_text ()
{
  echo "the byte 0x$1 is not UTF-8 text; unpack an archive, export a document as plain text, or convert another encoding with iconv"
}

# Print the printf format $1 until nobody reads any more.
forever ()
{
  while text "$1$1$1$1$1$1$1$1"; do :; done 2>/dev/null
}

# repeat COUNT STRING: print the string, with awk's escapes, so many times.
repeat ()
{
  awk -v count="$1" -v string="$2" \
    'BEGIN { while (count-- > 0) printf "%s", string }'
}

# Make every locale that the tests use exist, whatever the system has, and
# point the programs at the catalogs of the build.
use_locales ()
{
  mkdir locales
  if test -d /usr/lib/locale/C.utf8; then
    ln -s /usr/lib/locale/C.utf8 locales/en_US.UTF-8
  else
    localedef -i en_US -f UTF-8 locales/en_US.UTF-8 2>/dev/null
  fi
  for language in $LANGUAGES; do
    ln -s en_US.UTF-8 "locales/$(locale_of "$language")"
    mkdir -p "catalogs/$language/LC_MESSAGES"
    test "$USE_NLS" = no ||
      cp "$abs_top_srcdir/po/$language.gmo" \
        "catalogs/$language/LC_MESSAGES/mine-reveal.mo"
  done
  LOCPATH=$scratch/locales MINE_REVEAL_LOCALEDIR=$scratch/catalogs
  export LOCPATH MINE_REVEAL_LOCALEDIR
  env LC_ALL=en_US.UTF-8 harness locale || skip 'no UTF-8 locale can be made'
}

locale_of ()
{
  case $1 in
    *_*) echo "$1.UTF-8" ;;
    *) echo "$1_$(echo "$1" | tr '[:lower:]' '[:upper:]').UTF-8" ;;
  esac
}
