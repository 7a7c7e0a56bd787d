package tanklab.compiler.patches;

import java.io.InputStream;
import java.lang.reflect.Array;
import java.nio.file.Path;
import org.teavm.interop.Import;
import tanklab.build.Patch;
import tanklab.build.Replace;
import tanklab.compiler.Entry;

/** What ECJ and TeaVM need of the JDK, and TeaVM's library lacks. Robots never see these. */
final class JdkPatches {
  private JdkPatches() {}

  @Patch("java.lang.Throwable")
  abstract static class Throwables {
    @Import(module = "tanklab", name = "noteStack") static native void noteStack();

    public Throwable fillInStackTrace() {
      noteStack();
      return (Throwable) (Object) this;
    }

    private void initNativeException() {}
  }

  @Patch("java.lang.Class")
  abstract static class Classes {
    public native String getName();

    public InputStream getResourceAsStream(String name) {
      String folder = getName().substring(0, getName().lastIndexOf('.') + 1).replace('.', '/');
      return Entry.resource(name.startsWith("/") ? name.substring(1) : folder + name);
    }
  }

  /** The JDK's `copyOfRange` pads a range that passes the end. */
  @Patch("java.util.Arrays")
  abstract static class Arrays {
    public static char[] copyOfRange(char[] array, int from, int to) {
      return copyInto(new char[to - from], array, from, Math.min(to, array.length));
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
      return copyInto(new byte[to - from], array, from, Math.min(to, array.length));
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
      return copyInto(new int[to - from], array, from, Math.min(to, array.length));
    }

    public static Object[] copyOfRange(Object[] array, int from, int to) {
      var copy = (Object[]) Array.newInstance(array.getClass().getComponentType(), to - from);
      System.arraycopy(array, from, copy, 0, Math.min(to, array.length) - from);
      return copy;
    }

    private static <T> T copyInto(T copy, T array, int from, int to) {
      System.arraycopy(array, from, copy, 0, to - from);
      return copy;
    }

    public static int compare(char[] a, char[] b) { return new String(a).compareTo(new String(b)); }
  }

  @Replace("java.lang.ExceptionInInitializerError")
  static final class InitializerError extends LinkageError {
    InitializerError(String message) { super(message); }
  }

  @Replace("java.lang.TypeNotPresentException")
  static final class MissingType extends RuntimeException {
    MissingType(String name, Throwable cause) { super(name, cause); }
  }

  /** ECJ asks only whether a release is newer than it knows, and ours never are. */
  @Patch("java.lang.Runtime$Version")
  abstract static class Versions {
    public static Runtime.Version parse(String text) { return Runtime.version(); }
  }

  @Patch("java.nio.file.Files")
  abstract static class Files {
    public static String readString(Path path) { throw new UnsupportedOperationException(); }
  }
}
