package tanklab.peer;

/** Whole-number division as Java has it. WebAssembly's traps on zero, and on an overflow. */
public final class Division {
  private Division() {}

  public static int quotient(int a, int b) { return b == -1 ? -a : b == 0 ? byZero() : a / b; }

  public static long quotient(long a, long b) { return b == -1 ? -a : b == 0 ? byZero() : a / b; }

  public static int remainder(int a, int b) { return b == 0 ? byZero() : a % b; }

  public static long remainder(long a, long b) { return b == 0 ? byZero() : a % b; }

  private static int byZero() { throw new ArithmeticException("/ by zero"); }
}
