#!/bin/sh
# The verdict on Java depends on the solution alone.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

use_few_tests
javac -version || skip 'there is no javac'

name=$(text 'M\303\274ller')
edit Main.java "s/class Main/class $name/" >"$name.java"
edit Recursive.java 's/h = 0;/h = 0; if (row + column == 2 \&\& deep(200000) == 0) return;/
s/static int side;/& static int deep(int k) { return k == 0 ? 0 : 1 + deep(k - 1); }/' >'my work (1).JAVA'
verdicts 'AC AC' "$name.java" 'my work (1).JAVA'

in_thread () { edit Main.java "s/for (int n; .* answer(in, n);/new Thread(() -> { $1 }).start();/"; }
in_thread 'answer(in, new int[1 << 26].length);' >Memory.java
in_thread 'endless();' | sed 's/^public class Main {/& static void endless() { endless(); }/' >Stack.java
verdicts 'MLE RE' Memory.java Stack.java

edit Main.java 's/class Main/class Mine/; s/void main/void Main/' >Mine.java
verdicts RE --reports=. Mine.java
mentions Mine.java.txt "There is no method 'main'."
! grep 'class Main' Mine.java.txt || fail 'a class that the student never wrote'

edit Main.java >Main.java
(export JAVA_TOOL_OPTIONS=-XX:+Nonsense; no_verdict Nonsense Main.java)
# This one breaks java and not javac, but Java 8 ignores it.
export JDK_JAVA_OPTIONS=-XX:+Nonsense
if java -version 2>/dev/null; then
  skip_check 'this Java has no JDK_JAVA_OPTIONS'
else
  no_verdict Nonsense Main.java
fi
unset JDK_JAVA_OPTIONS

version=$(javac -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
test "$version" -ge 25 || exit 0
# shellcheck disable=SC2016
edit Main.java '/^public class/d; $d; s/public static void main(.*)/void main()/' | tee 2194.java >final.java
mkdir two
edit Main.java 's/public static void main(.*)/void main()/' >two/Main.java
echo 'class Board { public static void main(String[] a) {} }' >two/Board.java
verdicts 'AC AC AC' 2194.java final.java two
