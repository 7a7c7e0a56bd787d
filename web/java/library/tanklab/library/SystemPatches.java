package tanklab.library;

import java.net.URLConnection;
import java.util.TimerTask;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.teavm.interop.Rename;
import org.teavm.runtime.StringInfo;
import org.teavm.runtime.reflect.ClassInfo;
import tanklab.build.Patch;
import tanklab.build.Replace;
import tanklab.peer.Budget;
import tanklab.peer.ClassNames;

/**
 * The machine that a robot sees: one thread, no network, and a clock that counts turns and steps.
 */
final class SystemPatches {
  private static final String NO_THREADS = "A robot cannot start a thread in Tanklab";
  private static final String NO_NETWORK = "A robot cannot use the network";

  private SystemPatches() {}

  @Patch("java.lang.System")
  abstract static class SystemPatch {
    /** It moves within a turn too, for a robot that thinks until its time is up. */
    public static long nanoTime() {
      return System.currentTimeMillis() * 1_000_000 + Budget.stepsSpent();
    }

    public static void exit(int status) {
      throw new SecurityException("A robot cannot end the game with System.exit");
    }
  }

  @Patch("java.lang.Runtime")
  abstract static class RuntimePatch {
    public int availableProcessors() { return 1; }

    public long maxMemory() { return Integer.MAX_VALUE; }
  }

  @Patch("java.lang.Class")
  abstract static class ClassPatch {
    private ClassInfo classInfo;
    private String name;

    public boolean desiredAssertionStatus() { return false; }

    public String getName() {
      if (name == null) {
        StringInfo linked = classInfo.name();
        ClassInfo item = classInfo.itemType();
        if (linked != null) {
          name = ClassNames.asWritten(linked.getStringObject());
        } else if (item != null) {
          String itemName = item.classObject().getName();
          name = item.itemType() != null ? "[" + itemName : "[L" + itemName + ";";
        }
      }
      return name;
    }
  }

  @Patch("java.lang.Thread")
  abstract static class ThreadPatch {
    public void start() { throw new UnsupportedOperationException(NO_THREADS); }

    public static void sleep(long milliseconds) {}

    public static void sleep(long milliseconds, int nanoseconds) {}

    @Rename("yield")
    public static void letOthersRun() {}

    public static void dumpStack() { new Exception("Stack trace").printStackTrace(); }

    public StackTraceElement[] getStackTrace() {
      StackTraceElement[] callers = new Throwable().getStackTrace();
      var trace = new StackTraceElement[callers.length + 1];
      trace[0] = new StackTraceElement("java.lang.Thread", "getStackTrace", "Thread.java", -1);
      System.arraycopy(callers, 0, trace, 1, callers.length);
      return trace;
    }
  }

  /** Java lets a wait end for no reason, and here nothing else could end it. */
  @Patch("java.lang.Object")
  abstract static class ObjectPatch {
    @Rename("wait")
    public final void waitNoTime(long milliseconds, int nanoseconds) {}

    @Rename("notify")
    public final void notifyNobody() {}

    @Rename("notifyAll")
    public final void notifyNobodyAtAll() {}
  }

  @Patch("java.util.Timer")
  abstract static class TimerPatch {
    public void schedule(TimerTask task, long delay) { schedule(task, delay, 0); }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
      schedule(task, delay, period);
    }

    public void schedule(TimerTask task, long delay, long period) {
      throw new UnsupportedOperationException(NO_THREADS);
    }
  }

  @Patch("java.util.concurrent.locks.ReentrantLock")
  abstract static class LockPatch {
    public boolean tryLock() { return true; }
  }

  @Patch("java.net.URL")
  abstract static class UrlPatch {
    public URLConnection openConnection() { throw new SecurityException(NO_NETWORK); }
  }

  /** TeaVM throws this where a missing class is used. */
  @Replace("java.lang.NoClassDefFoundError")
  static class MissingClass extends LinkageError {
    private static final String FROM_TEAVM = "Class not found: ";

    public MissingClass() {}

    public MissingClass(String message) {
      super(message != null && message.startsWith(FROM_TEAVM)
              ? explain(message.substring(FROM_TEAVM.length()))
              : message);
    }

    private static String explain(String name) {
      if (name.startsWith("java.net.") || name.endsWith("SocketChannel")) {
        return NO_NETWORK + " (" + name + ")";
      }
      if (name.startsWith("java.util.concurrent.")
          && (name.contains("Executor") || name.contains("Future") || name.contains("Pool"))) {
        return NO_THREADS + " (" + name + ")";
      }
      return name.startsWith("java.") || name.startsWith("javax.")
          ? "Tanklab lacks Java's class " + name
          : "The robot's files lack the class " + name + ", or one that it extends";
    }
  }

  @Patch("java.util.logging.Logger")
  abstract static class LoggerPatch {
    private native String format(String message, Object[] parameters);

    public void log(LogRecord record) {
      if (record.getLevel().intValue() >= Level.INFO.intValue()) {
        System.err.println(record.getLevel().getName() + ": "
            + format(record.getMessage(), record.getParameters()));
        if (record.getThrown() != null) {
          record.getThrown().printStackTrace()
          ;
        }
      }
    }
  }
}
