package tanklab.peer;

/** Robots whose classes have the same names are linked into one module in packages of their own. */
public final class ClassNames {
  /** A number follows it. See web/robots/link-together.ts. */
  private static final String MEMBER_PACKAGE = "tanklabmember";

  private ClassNames() {}

  public static String asWritten(String linked) {
    return linked.startsWith(MEMBER_PACKAGE) ? linked.substring(linked.indexOf('.') + 1) : linked;
  }
}
