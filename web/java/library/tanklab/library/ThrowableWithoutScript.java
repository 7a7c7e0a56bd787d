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
      int first = 0;
      // As in a JVM, a trace begins where the exception was made, and not inside its constructors.
      while (first < sites.length - 1 && isOwnConstructor(CallStack.describe(sites[first]))) {
        first++;
      }
      stackTrace = new StackTraceElement[sites.length - first];
      for (int i = 0; i < stackTrace.length; i++) {
        stackTrace[i] = CallStack.describe(sites[first + i]);
      }
    }
  }

  private boolean isOwnConstructor(StackTraceElement place) {
    Class<?> type = place.getMethodName().equals("<init>") ? getClass() : null;
    while (type != null && !type.getName().equals(place.getClassName())) {
      type = type.getSuperclass();
    }
    return type != null;
  }

  private void initNativeException() {}
}
