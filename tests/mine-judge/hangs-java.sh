#!/bin/sh
# A time-out in Java is explained by the line at which it was stopped.

# shellcheck source=tests/mine-judge/init.sh
. "${srcdir:-.}/tests/mine-judge/init.sh"

require javac
use_few_tests
text '1 0\n1 1\n0 0\n' >few/all.in
limit=--time-limit=0.7

# The first thread only waits, and the file is not named for its class.  A job
# in the background ignores the signal that Java needs.
cat >homework.java <<'END'
public class Mine {
  static volatile boolean on = true;
  static void work() {
    while (on) continue; // HERE
  }
  public static void main(String[] arguments) throws Exception {
    Thread worker = new Thread(null, Mine::work, "worker", 1 << 26);
    worker.start();
    worker.join();
  }
}
END
(trap '' QUIT; stops_in homework.java $limit homework.java)

# No thread of the student's runs, and the innermost line is in a helper.
put sleeps/Board.java <<'END'
class Board {
  static void solve() {
    while (true) try { Thread.sleep(60000); } catch (Throwable error) { } // HERE
  }
}
END
echo 'public class Main { public static void main(String[] a) { Board.solve(); } }' >sleeps/Main.java
bwrap --unshare-all --ro-bind / / --proc /proc sh -c 'test -x /usr/bin/javac' && sandbox_option=
stops_in sleeps/Board.java $limit sleeps
