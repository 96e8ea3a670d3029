#!/bin/sh
# A time-out in C or C++ is explained by the line at which it was stopped.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require cc
use_few_tests
use_c_pieces
text '1 0\n1 1\n0 0\n' >few/all.in
limit=--time-limit=0.2
# A loop with no effect may be left out by a compiler.
spin='for (volatile int on = 1; on;) continue; /* HERE */'

# A PROGRAM has no line, nor has a source without sanitizers.
echo "int main (void) { $spin }" >spins.c
cc -o spins spins.c
# shellcheck disable=SC2016
printf '#!/bin/sh\ncase $* in *-fsanitize*) exit 1 ;; esac\nexec cc "$@"\n' >plain-cc
chmod +x plain-cc
(export CC="$scratch/plain-cc"; verdicts 'TLE TLE' $limit --reports=. spins spins.c)
for report in spins.txt spins.c.txt; do
  mentions $report 'Time-out: the program was still running after 0.2 s.'
  ! grep 'was stopped' $report || fail "$report has a line"
done

echo '#include <stdlib.h>
int main (void) { abort (); }' >aborts.c
verdicts RE --reports=. aborts.c
grep -q '^aborts.c:2: ' aborts.c.txt || skip 'the sanitizers give no lines'

stops_in spins.c $limit spins.c

# The innermost line is in a helper, below the frames of the C library.  The main
# source has the same name.
echo "$calls" | put helper/main.c
solve '1s/^/#include <unistd.h>\
/; s|int mines;|& for (;;) sleep (1); /* HERE */|' | put helper/lib/main.c
stops_in helper/lib/main.c $limit helper
if bwrap --unshare-all --ro-bind / / --proc /proc true; then
  (sandbox_option='' && stops_in helper/lib/main.c $limit helper)
fi

# stress names it too, and leaves no core file.
mkdir home
edit right.c "s|int count = 0;|& if (side == 2) $spin|" >home/a.c
# shellcheck disable=SC3045
(ulimit -c unlimited 2>/dev/null; cd home && mine-judge stress $limit a.c) >out 2>err
mentions err "a.c:$(grep -n HERE home/a.c | cut -d : -f 1): the program was stopped at this line"
holds out '2 0\n1 1\n\n0 0\n'
test "$(find home tmp -type f)" = home/a.c || fail 'files are left behind'

# It is not in the thread that only waits.  Only Linux tells which that is.
require c++
test -d /proc/self/task || skip 'threads cannot be told apart'
cat >thread.cpp <<END
#include <thread>
static void work () { $spin }
int main () { std::thread worker (work);
  worker.join (); }
END
export CXXFLAGS=-pthread
stops_in thread.cpp $limit thread.cpp
