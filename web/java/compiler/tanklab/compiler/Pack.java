package tanklab.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntSupplier;

/**
 * Named files as 32-bit words, as in web/robots/pack.ts: their count, then each name and content.
 * Each of those is its length and its bytes, padded to a whole word.
 */
public final class Pack {
  private Pack() {}

  public static Map<String, byte[]> read(IntSupplier words) {
    var files = new LinkedHashMap<String, byte[]>();
    for (int left = words.getAsInt(); left > 0; left--) {
      files.put(new String(readBytes(words), UTF_8), readBytes(words));
    }
    return files;
  }

  private static byte[] readBytes(IntSupplier words) {
    var bytes = new byte[words.getAsInt()];
    int word = 0;
    for (int i = 0; i < bytes.length; i++) {
      word = i % 4 == 0 ? words.getAsInt() : word >> 8;
      bytes[i] = (byte) word;
    }
    return bytes;
  }

  public static byte[] write(Map<String, byte[]> files) {
    var out = new ByteArrayOutputStream();
    writeWord(out, files.size());
    files.forEach((name, content) -> {
      writeBytes(out, name.getBytes(UTF_8));
      writeBytes(out, content);
    });
    return out.toByteArray();
  }

  private static void writeBytes(ByteArrayOutputStream out, byte[] bytes) {
    writeWord(out, bytes.length);
    out.write(bytes, 0, bytes.length);
    out.write(new byte[3], 0, -bytes.length & 3);
  }

  private static void writeWord(ByteArrayOutputStream out, int word) {
    for (int shift = 0; shift < 32; shift += 8) {
      out.write(word >> shift);
    }
  }
}
