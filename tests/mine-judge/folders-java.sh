#!/bin/sh
# A Java program is built whatever its files and folders are called.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

use_few_tests
javac -version || skip 'there is no javac'
main='public static void main(String[] a) { System.out.println("Hello"); }'
input='public static java.util.Scanner open() { return new java.util.Scanner(System.in); }'
# using CLASS [SCRIPT]: the right solution, with its Scanner from that class.
using () { edit Main.java "s/new Scanner(System.in)/$1.open()/; ${2-}"; }

# Hardly a file is named for its class or its package, and two packages share a
# name.
using io.Game '1s/^/package game; /; s/class Main/class Game/; s/for (int n;/new Object() {}; &/' | put 'odd/Game (1).java'
echo "package io; public class Game { $main public static java.util.Scanner open() { return my.Input.open(); } }" | put odd/b/Game.java
echo "package my; class Other {} public class Input { $input }" | put odd/input.java
echo 'module game {}' | put odd/module-info.java

# A template, a test, an old copy, and a broken class that is not needed.
using Input 's/class Main {/class Mine { static class Cell {} Cell cell; Integer old = new Integer(0);/' | put tidy/src/Mine.java
echo "class Input { $input }" | put tidy/src/Input.java
echo 'class Input { broken }' | put tidy/src/old/Input.java
echo 'class Cell { Absent broken; }' | put tidy/src/Cell.java
echo "public class Main { $main }" | put tidy/src/Main.java
echo 'import org.junit.Test; class MineTest { String s = "oops!"; @Test void runs() { Mine.main(null); } }' | put tidy/test/MineTest.java

# Of several classes with a "main", the one that the file is named for is run.  A
# line may end in CR.  A helper's class beats that of another exercise, which
# does not hide the library's.
{ echo '// Mine'; using Input 's/class Main/class Mine/; s/^import .*Scanner;/import java.util.*;/'; echo "class Board { $main } class Main { $main }"; } |
  tr '\n' '\r' | put course/lab5/Mine.java
echo "class Input { $input }" >course/lab5/Helpers.java
echo "class Input {} public class Exercise { $main }" >course/lab5/Exercise.java
echo 'class Scanner {}' | put course/lab2/Scanner.java
(export JAVA_TOOL_OPTIONS=-Dsome=thing; verdicts 'AC AC AC' --reports=said odd tidy course)
holds err ''
mentions said/tidy.txt 'Files used: src/Mine.java, src/Input.java'

# A broken class beside the program hides the library's, as javac has it.  Two
# folders that are as near are rivals, and so is a class that is not used.
edit Main.java 's/^import .*Scanner;/import java.util.*;/; s/char\[\]\[\] shown/new Queue(); &/' | put queue/Main.java
echo 'class Queue { int size }' >queue/Queue.java
using io.Input | put two/Main.java
for folder in a b; do echo "package io; public class Input { int $folder; $input }" | put two/$folder/Input.java; done
{ using Input; echo "class Input { $input }"; } | put stale/Main.java
echo 'class Input { String word = "oops!"; }' >stale/Input.java
verdicts 'CE ?? ??' --reports=said queue two stale
mentions said/queue.txt '  | queue/Queue.java:1: '
suppliers a/Input.java b/Input.java
rivals 'Main.java: AC' 'Input.java: RE'

# Errors and traces name the student's own files.
using Input | tee lone.java | put 'broken/my work.java'
echo 'class Input { broken }' | tee Input.java | put broken/2194.java
edit Main.java 's/int\[\]\[\] mine =/n \/= 0; &/' | put 'crash/my work.java'
verdicts 'CE RE CE' --reports=said broken crash lone.java
mentions said/broken.txt '  | broken/2194.java:1: '
mentions said/crash.txt 'at Main.answer(my work.java:12)'
told 'lone.java: a file is judged alone; if this one needs other files, give their folder instead'
