package tanklab.instrument;

import java.util.Map;

/**
 * A robot's classes by path, ready to link.
 *
 * @param methods a line for each class: its name, its file and its methods, parted by tabs
 * @param lines for the debugger, each line that can run: its file's path, a tab and its number
 */
public record Instrumented(Map<String, byte[]> classes, String methods, String lines) {
  /** The class that is added for the debugger. Its `show` goes through the static fields. */
  public static final String OWN_STATICS = "tanklab.peer.debug.OwnStatics";
}
