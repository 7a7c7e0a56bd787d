package tanklab.library;

import java.io.FilterOutputStream;
import java.io.IOException;
import tanklab.build.Patch;

/** What TeaVM's streams lack or get wrong. */
final class StreamPatches {
  private StreamPatches() {}

  @Patch("java.io.FileInputStream")
  abstract static class FileInputPatch {
    public native int read(byte[] into, int offset, int length) throws IOException;

    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }
  }

  @Patch("java.io.PrintStream")
  abstract static class PrintPatch extends FilterOutputStream {
    PrintPatch() { super(null); }

    public native void print(String text);

    public native void println(String text);

    protected native void setError();

    public void print(boolean value) { print(String.valueOf(value)); }

    public void print(float value) { print(String.valueOf(value)); }

    public void print(Object value) { print(String.valueOf(value)); }

    public void println(char[] value) { println(String.valueOf(value)); }

    public void println(Object value) { println(String.valueOf(value)); }

    @Override
    public void close() {
      try {
        if (out != null) {
          out.close();
        }
      } catch (IOException failed) {
        setError();
      }
      out = null;
    }
  }
}
