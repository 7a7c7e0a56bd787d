package tanklab.library;

/** Fills the tables that tanklab.build.NumberTables has turned into strings. */
public final class Tables {
  private Tables() {}

  public static long[] longs(long[] table, String text) {
    for (int i = 0; i < table.length; i++) {
      table[i] = numberAt(i, text);
    }
    return table;
  }

  public static short[] shorts(short[] table, String text) {
    for (int i = 0; i < table.length; i++) {
      table[i] = (short) numberAt(i, text);
    }
    return table;
  }

  private static long numberAt(int index, String text) {
    long number = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      number |= (long) text.charAt(index * Long.BYTES + i) << i * Byte.SIZE;
    }
    return number;
  }
}
