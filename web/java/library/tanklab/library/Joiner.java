package tanklab.library;

import tanklab.build.Replace;

/** The JDK's own needs the insides of its `String`. */
@Replace("java.util.StringJoiner")
final class Joiner {
  private final String between;
  private final String before;
  private final String after;
  private String empty;
  private StringBuilder parts;

  public Joiner(CharSequence between) { this(between, "", ""); }

  public Joiner(CharSequence between, CharSequence before, CharSequence after) {
    this.between = between.toString();
    this.before = before.toString();
    this.after = after.toString();
    empty = this.before + after;
  }

  public Joiner setEmptyValue(CharSequence value) {
    empty = value.toString();
    return this;
  }

  public Joiner add(CharSequence part) {
    parts = (parts == null ? new StringBuilder() : parts.append(between)).append(part);
    return this;
  }

  public int length() { return toString().length(); }

  @Override
  public String toString() {
    return parts == null ? empty : before + parts + after;
  }
}
