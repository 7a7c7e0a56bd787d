package tanklab.peer;

import org.teavm.interop.Export;

/** A robot module's exports. */
public final class Entry {
  private Entry() {}

  /** The linker gives this its body. */
  static native Object newRobot();

  @Export(name = "start")
  public static void start() {
    ((Runnable) newRobot()).run();
  }
}
