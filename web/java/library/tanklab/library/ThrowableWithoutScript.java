package tanklab.library;

import tanklab.build.Patch;

/** TeaVM would ask JavaScript for a stack trace, which is slow and differs between browsers. */
@Patch("java.lang.Throwable")
abstract class ThrowableWithoutScript {
  public Throwable fillInStackTrace() { return (Throwable) (Object) this; }

  private void initNativeException() {}
}
