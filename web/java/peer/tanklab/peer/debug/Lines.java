package tanklab.peer.debug;

import org.teavm.interop.Import;

/** Which of a robot's lines ran on this turn, by their numbers in `Instrumented.lines`. */
public final class Lines {
  private static final int[] LAST_TURNS = new int[lineCount()];

  private static int turn;

  private Lines() {}

  public static void run(int line) { LAST_TURNS[line] = turn; }

  static void beginTurn() { turn++; }

  static boolean ran(int line) { return LAST_TURNS[line] == turn; }

  static void tell() {
    for (int line = 0; line < LAST_TURNS.length; line++) {
      if (ran(line)) {
        lineRan(line);
      }
    }
  }

  @Import(module = "debug", name = "lineCount") private static native int lineCount();

  @Import(module = "debug", name = "lineRan") private static native void lineRan(int line);
}
