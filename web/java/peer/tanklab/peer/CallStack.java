package tanklab.peer;

/**
 * Where in its own code a robot is. WebAssembly's stack cannot be read, and its size differs
 * between browsers. A site is the number of a method in its high half, and a line in its low half.
 */
public final class CallStack {
  public static final int DEEPEST = 3000;
  private static final int LONGEST_TRACE = 12;
  private static final int CALL_STEPS = 12;
  /** Throwing takes microseconds, and longer from deep down. */
  private static final int CATCH_STEPS = 10_000;
  private static final int UNWIND_STEPS = 1000;
  /** With its trace */
  private static final int THROWABLE_BYTES = 200;

  private static final int[] CALLERS = new int[DEEPEST];

  public static int site;
  public static int depth;
  private static Throwable latest;

  private CallStack() {}

  public static void enter() {
    int at = depth;
    if (at >= DEEPEST) {
      overflow();
    }
    CALLERS[at] = site;
    depth = at + 1;
    Budget.spend(CALL_STEPS);
  }

  public static void leave() { site = CALLERS[--depth]; }

  public static void unwindTo(int handler) {
    int left = Math.max(0, depth - handler);
    Budget.spend(CATCH_STEPS + left * UNWIND_STEPS);
    if (left > 0) {
      site = CALLERS[handler];
      depth = handler;
    }
  }

  private static void overflow() {
    // Never true. TeaVM works out what each handler can catch, and overlooks what a static
    // initialiser throws. This tells it that a robot's method can throw whatever has been made.
    if (depth < 0) {
      CallStack.<RuntimeException>rethrow(latest);
    }
    throw new StackOverflowError("Methods called each other " + DEEPEST + " deep with no return");
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }

  /** The innermost first. */
  public static int[] sitesFor(Throwable made) {
    Budget.newObject(THROWABLE_BYTES);
    latest = made;
    int[] sites = new int[Math.min(depth, LONGEST_TRACE)];
    for (int i = 0; i < sites.length; i++) {
      sites[i] = siteAt(i);
    }
    return sites;
  }

  /** @param level 0 for the innermost call, and less than `depth` */
  public static int siteAt(int level) { return level == 0 ? site : CALLERS[depth - level]; }

  public static StackTraceElement describe(int site) {
    String table = methods();
    String[] header = {"", ""};
    int line = site & 0xffff;
    int column = 0;
    int number = 0;
    for (int from = 0, to = 0; to < table.length(); to++) {
      char end = table.charAt(to);
      if (end == '\t' || end == '\n') {
        if (column < header.length) {
          header[column] = table.substring(from, to);
        } else if (++number == site >>> 16) {
          String method = table.substring(from, to);
          String type = ClassNames.asWritten(header[0]);
          return new StackTraceElement(type, method, header[1], line > 0 ? line : -1);
        }
        column = end == '\n' ? 0 : column + 1;
        from = to + 1;
      }
    }
    return new StackTraceElement("", "", "", -1);
  }

  /** The linker gives this its body: `Instrumented.methods`. */
  private static native String methods();
}
