package tanklab.build;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import org.teavm.asm.ClassReader;
import tanklab.compiler.Classes;
import tanklab.compiler.Pack;

/** Packs what the compiler reads: the API for source, and the classes that robots link with. */
public final class ClassArchive {
  private ClassArchive() {}

  /**
   * @param args `base JARS OUT` for other people's part, which is slow and seldom changes, or
   *     `whole BASE CLASSES JDK_LIST OUT` to add ours
   */
  public static void main(String[] args) throws IOException {
    Path out = Path.of(args[args.length - 1]);
    if (args[0].equals("base")) {
      Files.write(out, Pack.write(LibraryBase.read(Path.of(args[1]))));
      return;
    }
    var files = new TreeMap<>(unpack(Files.readAllBytes(Path.of(args[1]))));
    JdkClasses.add(files, Path.of(args[3]));
    Patcher.overlay(files, ClassFiles.inFolder(Path.of(args[2]), it -> it.endsWith(".class")));
    dropMissingInterfaces(files);
    NumberTables.pack(files);
    CountedLibrary.count(files);
    ClassFiles.writeCompressed(out, Pack.write(likeBesideLike(files)));
  }

  public static Map<String, byte[]> read(Path archive) throws IOException {
    try (var in = new GZIPInputStream(Files.newInputStream(archive))) {
      return unpack(in.readAllBytes());
    }
  }

  private static Map<String, byte[]> unpack(byte[] pack) {
    return Pack.read(ByteBuffer.wrap(pack).order(ByteOrder.LITTLE_ENDIAN)::getInt);
  }

  /** A missing class throws when it is used, but a missing interface would fail the link. */
  private static void dropMissingInterfaces(Map<String, byte[]> files) {
    Predicate<String> isMissing = name -> !files.containsKey(Classes.pathOf(name, files));
    files.replaceAll((path, content) -> {
      if (path.startsWith("@") || !path.endsWith(".class")
          || Arrays.stream(new ClassReader(content).getInterfaces()).noneMatch(isMissing)) {
        return content;
      }
      var type = ClassFiles.parse(content);
      type.interfaces.removeIf(isMissing);
      return ClassFiles.write(type);
    });
  }

  /** Two releases of a class compress to little more than one. */
  private static Map<String, byte[]> likeBesideLike(Map<String, byte[]> files) {
    var sorted = new LinkedHashMap<String, byte[]>();
    files.keySet()
        .stream()
        .sorted(Comparator.comparing(
            path -> path.startsWith("@") ? path.substring(path.indexOf('/') + 1) : path))
        .forEach(path -> sorted.put(path, files.get(path)));
    return sorted;
  }
}
