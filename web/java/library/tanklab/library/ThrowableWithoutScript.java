package tanklab.library;

import tanklab.build.Patch;
import tanklab.peer.CallStack;

/** A stack trace holds the robot's own methods, and is the same in every browser. */
@Patch("java.lang.Throwable")
abstract class ThrowableWithoutScript {
  private StackTraceElement[] stackTrace;
  private int[] sites;

  public Throwable fillInStackTrace() {
    sites = CallStack.sitesFor((Throwable) (Object) this);
    return (Throwable) (Object) this;
  }

  private void ensureStackTrace() {
    if (stackTrace == null && sites != null) {
      stackTrace = new StackTraceElement[sites.length];
      for (int i = 0; i < sites.length; i++) {
        stackTrace[i] = CallStack.describe(sites[i]);
      }
    }
  }

  private void initNativeException() {}
}
