package tanklab.peer;

import org.teavm.interop.Export;
import org.teavm.interop.Import;

/**
 * What a robot may spend. Its code and the library's call this, as `tanklab.instrument.Counting`
 * arranges. Each allowance is a reserve that every turn tops up a little, so a heavy turn is fine
 * and a run of them is not. Nothing here depends on a clock or on the collector.
 */
public final class Budget {
  private static final int MEGABYTE = 1 << 20;

  /** A step is about one instruction, so this is about a second. */
  private static final int STEPS = 1_000_000_000;
  private static final int STEPS_A_TURN = 100_000_000;
  private static final int BYTES = 400 * MEGABYTE;
  private static final int BYTES_A_TURN = 6 * MEGABYTE;
  /** Large arrays are seldom garbage, so what they take comes back slowly. */
  private static final int LARGE_ARRAY = 64 << 10;
  private static final int LARGE_BYTES_A_TURN = 128 << 10;
  private static final int ARRAY_HEADER = 48;
  /** The most that an object takes if it is not `Sized` */
  private static final int SMALL_OBJECT = 128;

  /** The reasons that web/robots/budget.ts puts into words */
  private static final int TOO_LONG = 0;
  private static final int TOO_MUCH_MEMORY = 1;

  // These count up from zero, so that the class needs no initialiser and no check for one.
  private static int steps;
  private static long earlierSteps;
  private static int bytes;
  private static int largeBytes;

  private Budget() {}

  public static void beginTurn() {
    int forgiven = Math.min(steps, STEPS_A_TURN);
    steps -= forgiven;
    earlierSteps += forgiven;
    bytes = Math.max(0, bytes - BYTES_A_TURN);
    largeBytes = Math.max(0, largeBytes - LARGE_BYTES_A_TURN);
  }

  /** The last round's code may have been left in the middle of a call. */
  public static void beginRound() {
    CallStack.depth = 0;
    CallStack.site = 0;
    earlierSteps += steps;
    steps = 0;
    bytes = 0;
  }

  public static void spend(int count) {
    if ((steps += count) > STEPS) {
      stop(TOO_LONG);
    }
  }

  /** Since the battle began. */
  public static long stepsSpent() { return earlierSteps + steps; }

  @Export(name = "stepsSpent")
  public static double tellStepsSpent() {
    return stepsSpent();
  }

  /** What has been spent, kept while the debugger runs code that is no part of a turn. */
  public record Spent(int steps, long earlierSteps, int bytes, int largeBytes) {
    public void restoreSteps() {
      Budget.steps = steps;
      Budget.earlierSteps = earlierSteps;
    }

    public void restoreMemory() {
      Budget.bytes = bytes;
      Budget.largeBytes = largeBytes;
    }
  }

  /** Leaves so many steps, until what it returns is restored. */
  public static Spent allowOnly(int count) {
    var spent = new Spent(steps, earlierSteps, bytes, largeBytes);
    steps = STEPS - count;
    return spent;
  }

  public static void copy(int items) { spend(Math.max(0, items >> 2)); }

  public static void newObject(int size) {
    if (size > BYTES || (bytes += size) > BYTES) {
      stop(TOO_MUCH_MEMORY);
    }
  }

  /** For `clone` and reflection, where the class is not known until the robot runs. */
  public static void newObjectLike(Object model) {
    newObject(Math.max(SMALL_OBJECT, bytesOf(model)));
  }

  /** Lists copy themselves in this way all the time, so these never count as large arrays. */
  public static void newArrayOfAnyType(int length) {
    newObject(ARRAY_HEADER + Math.min(length, BYTES / Long.BYTES) * Long.BYTES);
  }

  /** Of an array's items or a large object's fields. It is 0 for anything else. */
  public static int bytesOf(Object item) {
    return item instanceof Sized object   ? object.bytesForBudget()
        : item instanceof Object[] array  ? 8 * array.length
        : item instanceof double[] array  ? 8 * array.length
        : item instanceof long[] array    ? 8 * array.length
        : item instanceof int[] array     ? 4 * array.length
        : item instanceof float[] array   ? 4 * array.length
        : item instanceof char[] array    ? 2 * array.length
        : item instanceof short[] array   ? 2 * array.length
        : item instanceof byte[] array    ? array.length
        : item instanceof boolean[] array ? array.length
                                          : 0;
  }

  public static void newArray(int length, int itemBytes) { newArrays(1, length, itemBytes); }

  /** @return how many items they have in all */
  public static int newArrays(int count, int length, int itemBytes) {
    if (length < 0) {
      throw new NegativeArraySizeException(Integer.toString(length));
    }
    long size = count * (ARRAY_HEADER + (long) length * itemBytes);
    if (size > BYTES || (bytes += (int) size) > BYTES
        || (size >= LARGE_ARRAY && (largeBytes += (int) size) > BYTES)) {
      stop(TOO_MUCH_MEMORY);
    }
    return count * length;
  }

  /**
   * A slow leak looks like garbage to the allowances, but it shows in the collection that holds
   * it.
   */
  public static void hold(long heldBytes) {
    if (heldBytes > BYTES) {
      stop(TOO_MUCH_MEMORY);
    }
  }

  /** Throws in JavaScript, which no `catch` or `finally` of Java's sees. */
  @Import(module = "tanklabBudget", name = "stop") private static native void stop(int reason);

  /** Tells the host where the robot was, once it has been stopped from outside. */
  @Export(name = "tellSite")
  public static void tellSite() {
    int site = CallStack.site;
    beginRound();
    largeBytes = Math.min(largeBytes, BYTES);
    if (site != 0) {
      StackTraceElement place = CallStack.describe(site);
      String file = place.getFileName();
      for (int i = 0; i < file.length(); i++) {
        siteFile(file.charAt(i));
      }
      siteLine(place.getLineNumber());
    }
  }

  @Import(module = "tanklabBudget", name = "siteFile") private static native void siteFile(int c);

  @Import(module = "tanklabBudget", name = "siteLine") private static native void siteLine(int n);
}
