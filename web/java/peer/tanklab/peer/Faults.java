package tanklab.peer;

/** Reports what a robot has thrown. */
public final class Faults {
  private Faults() {}

  /** @param stopped whether it costs the robot the round */
  public static void report(Throwable thrown, boolean stopped) {
    thrown.printStackTrace(System.out);
    for (StackTraceElement place : thrown.getStackTrace()) {
      if (place.getFileName() != null) {
        Host.fault(thrown.toString(), place.getFileName(), place.getLineNumber(), stopped);
        return;
      }
    }
    Host.fault(thrown.toString(), "", 0, stopped);
  }
}
