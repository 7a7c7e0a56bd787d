package tanklab.build;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.teavm.asm.ClassReader;
import org.teavm.asm.ClassWriter;
import org.teavm.asm.tree.ClassNode;

/** Reading and writing the build's files, which are kept by path. */
final class ClassFiles {
  private ClassFiles() {}

  static ClassNode parse(byte[] content) {
    var node = new ClassNode();
    new ClassReader(content).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return node;
  }

  static byte[] write(ClassNode node) {
    var writer = new ClassWriter(0);
    node.accept(writer);
    return writer.toByteArray();
  }

  static Map<String, byte[]> inJar(Path jar, Predicate<String> wanted) throws IOException {
    var files = new TreeMap<String, byte[]>();
    try (var zip = new ZipFile(jar.toFile(), ZipFile.OPEN_READ)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (!entry.isDirectory() && wanted.test(entry.getName())) {
          files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
        }
      }
    }
    return files;
  }

  static Map<String, byte[]> inFolder(Path folder, Predicate<String> wanted) throws IOException {
    var files = new TreeMap<String, byte[]>();
    try (var paths = Files.walk(folder)) {
      for (Path file : paths.toList()) {
        String path = folder.relativize(file).toString().replace('\\', '/');
        if (wanted.test(path) && Files.isRegularFile(file)) {
          files.put(path, Files.readAllBytes(file));
        }
      }
    }
    return files;
  }

  static void writeCompressed(Path file, byte[] content) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file)) {
      {
        def.setLevel(Deflater.BEST_COMPRESSION);
      }
    }) {
      out.write(content);
    }
  }
}
