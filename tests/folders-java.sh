#!/bin/sh
# A folder's mark is that of the best program in it: Java.

# shellcheck source=tests/init.sh
. "${srcdir:-.}/tests/init.sh"

use_few_tests
javac -version || skip 'there is no javac'
main='public static void main(String[] a) { System.out.println("Hello"); }'
input='public static java.util.Scanner open() { return new java.util.Scanner(System.in); }'
# using CLASS [SCRIPT]: the right solution, with its Scanner from that class.
using () { edit Main.java "s/new Scanner(System.in)/$1.open()/; ${2-}"; }

# No file is named for its class or its package, two packages share a name, and one
# class is loaded by its name.
using io.Game '1s/^/package game; /; s/class Main/class Game/; s/for (int n;/new Object() {}; &/' | put 'tidy/Game (1).java'
echo "package io; public class Game { $main public static java.util.Scanner open() { try { Class.forName(\"io.Loaded\"); } catch (Exception e) { return null; } return Input.open(); } }" | put tidy/b/Game.java
echo 'package io; class Loaded {}' | put tidy/Loaded.java
echo "package io; class Other {} class Input { $input }" | put tidy/input.java
echo 'module game {}' | put tidy/module-info.java
verdicts AC tidy
holds err ''

using Input 's/class Main {/class Mine { static class Cell {} Cell cell; Integer old = new Integer(0);/' | put untidy/src/Mine.java
echo "class Input { $input }" | put untidy/src/Input.java
echo 'class Input { broken }' | put untidy/src/old/Input.java
echo 'class Cell { Absent broken; }' | put untidy/src/Cell.java
echo "public class Main { $main } $(repeat 150 '/* IntelliJ */')" | put untidy/src/Main.java
echo 'import org.junit.Test; class MineTest { @Test void runs() { Mine.main(null); } }' | put untidy/test/MineTest.java
(export JAVA_TOOL_OPTIONS=-Dsome=thing; verdicts AC untidy)
told 'untidy: the program src/Mine.java was judged; the other sources are: src/Main.java (WA), src/Cell.java (does not compile), test/MineTest.java (left out), src/old/Input.java (left out)'

# Main wins in a file of several classes; an inner class hides nothing outside;
# a line may end in CR; and a class is taken from the file of its name.
{ echo '// Mine'; using Input 's/public class/class/'; echo "public class Mine { $main static class Input {} }"; } | tr '\n' '\r' | put classes/Mine.java
echo "class Input { $input }" | put classes/Input.java
echo 'class Input {}' | put classes/Old.java
verdicts AC classes
told 'classes: the program Mine.java was judged; the other sources are: Old.java (left out)'

# A class of another exercise does not hide the library's.
edit Main.java 's/^import .*Scanner;/import java.util.*;/' | put course/lab5/Main.java
echo 'class Scanner {}' | put course/lab2/Scanner.java
# The errors of a source that is not needed hide none of the program's.
edit Main.java 's/char\[\]\[\] shown/int draft = "0"; &/' | put typo/Main.java
echo 'class draft { broken }' >typo/draft.java
verdicts 'AC CE' --reports=said course typo
mentions said/typo.txt '  | typo/Main.java:'

# Errors and traces name the student's own files.
using Input | tee lone.java | put 'broken/my work.java'
echo 'class Input { broken }' | tee Input.java | put broken/2194.java
edit Main.java 's/int\[\]\[\] mine =/n \/= 0; &/' | put 'crash/my work.java'
verdicts 'CE RE CE' --reports=said broken crash lone.java
mentions said/broken.txt '  | broken/2194.java:1: '
mentions said/crash.txt 'at Main.answer(my work.java:12)'
told 'lone.java: a file is judged alone; if this one needs other files, give their folder instead'
