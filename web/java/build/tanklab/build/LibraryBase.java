package tanklab.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import tanklab.compiler.Signatures;

/** The part of the class archive that other people wrote, cut down to what a robot can need. */
final class LibraryBase {
  private static final String UNICODE = "org/teavm/classlib/impl/unicode/";

  /** What to take from each jar. */
  private static final Map<String, String> TAKEN = Map.of("teavm-classlib", "org/.*(?<!\\.js)",
      "teavm-core",
      "org/teavm/(runtime/|backend/wasm/runtime/|backend/wasm/WasmRuntime|classlib/Platform).*",
      "teavm-interop", "org/.*", "teavm-platform", "org/.*\\.class", "teavm-jso", "org/.*",
      "teavm-jso-apis", "org/.*", "jzlib", "com/.*", "robocode.api", ".*\\.class", "robocode.host",
      ".*\\.class", "ecj", ".*/internal/compiler/(parser|problem)/.*\\.(rsc|props|properties)");

  private LibraryBase() {}

  static Map<String, byte[]> read(Path jars) throws IOException {
    var files = new TreeMap<String, byte[]>();
    for (var taken : TAKEN.entrySet()) {
      var wanted = Pattern.compile(taken.getValue()).asMatchPredicate();
      files.putAll(ClassFiles.inJar(jars.resolve(taken.getKey() + ".jar"), wanted));
    }
    files.putAll(ClassFiles.inJar(jars.resolve("robocode.core.jar"),
        path -> path.matches("net/sf/robocode/(peer/.*|serialization/IXml.*)\\.class")));
    files.replaceAll(
        (path, content)
            -> path.endsWith(".class") ? ClassFiles.write(ClassFiles.parse(content)) : content);
    files.put(UNICODE + "cldr-json.zip", onlyEnglish(files.get(UNICODE + "cldr-json.zip")));
    files.put(UNICODE + "UnicodeData.txt", withoutNames(files.get(UNICODE + "UnicodeData.txt")));

    var game = ClassFiles.inJar(jars.resolve("robocode.api.jar"), it -> it.endsWith(".class"));
    Api.add(files, Signatures.GAME, game);
    Api.add(files, Signatures.JAVA_8, Api.ofJava8());
    Api.add(files, Signatures.NEWER_JAVA, Api.ofThisJava());
    return files;
  }

  private static byte[] onlyEnglish(byte[] locales) throws IOException {
    var parts = "(en|root)/(languages|territories|ca-gregorian|numbers|currencies|timeZoneNames)";
    var wanted = "(" + parts + "|supplemental/(weekData|likelySubtags))\\.json";
    var kept = new ByteArrayOutputStream();
    try (var in = new ZipInputStream(new ByteArrayInputStream(locales));
        var out = new ZipOutputStream(kept)) {
      // The whole archive is compressed.
      out.setLevel(Deflater.NO_COMPRESSION);
      for (ZipEntry entry; (entry = in.getNextEntry()) != null;) {
        if (entry.getName().matches(wanted)) {
          var copy = new ZipEntry(entry.getName());
          copy.setTime(entry.getTime());
          out.putNextEntry(copy);
          out.write(new String(in.readAllBytes(), UTF_8).replaceAll("\n *", "").getBytes(UTF_8));
        }
      }
    }
    return kept.toByteArray();
  }

  /** Only the names that mark the ends of a range are read. */
  private static byte[] withoutNames(byte[] table) {
    var lines = new StringBuilder();
    new String(table, UTF_8).lines().forEach(line -> {
      String[] fields = line.split(";", -1);
      for (int unread : fields[1].endsWith(">") ? List.of(4, 5, 9, 10) : List.of(1, 4, 5, 9, 10)) {
        fields[unread] = "";
      }
      lines.append(String.join(";", fields)).append('\n');
    });
    return lines.toString().getBytes(UTF_8);
  }
}
