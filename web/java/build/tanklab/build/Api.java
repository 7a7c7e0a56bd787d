package tanklab.build;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.teavm.asm.ClassReader;
import org.teavm.asm.Opcodes;
import org.teavm.asm.tree.ClassNode;

/** The JDK's and the game's classes without their code, for source to be compiled against. */
final class Api {
  static final List<String> MODULES = List.of("java.base", "java.desktop", "java.logging");

  /** Robots draw, and a few open a window or save a picture. */
  private static final Predicate<String> WANTED =
      Pattern
          .compile(
              "(java/.*|javax/(accessibility|imageio|swing(/(event|border))?)/[^/]*)\\.(class|sig)")
          .asMatchPredicate();

  private Api() {}

  /** The classes of one module of the JDK that runs the build. */
  static Map<String, byte[]> ofModule(String module, Predicate<String> wanted) throws IOException {
    var modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("modules");
    return ClassFiles.inFolder(modules.resolve(module), wanted);
  }

  static Map<String, byte[]> ofThisJava() throws IOException {
    var classes = new TreeMap<String, byte[]>();
    for (String module : MODULES) {
      classes.putAll(ofModule(module, WANTED));
    }
    return classes;
  }

  /** Each top folder of ct.sym is named for its releases, a character each, and holds modules. */
  static Map<String, byte[]> ofJava8() throws IOException {
    return ClassFiles.inJar(Path.of(System.getProperty("java.home"), "lib", "ct.sym"), path -> {
      String[] parts = path.split("/", 3);
      return parts.length == 3 && parts[0].contains("8") && WANTED.test(parts[2]);
    });
  }

  static void add(Map<String, byte[]> files, String folder, Map<String, byte[]> classes) {
    for (byte[] content : classes.values()) {
      var type = new ClassNode();
      new ClassReader(content).accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
      if (type.outerClass == null && !isPrivate(type)) {
        int visible = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED;
        type.fields.removeIf(it -> (it.access & visible) == 0);
        type.methods.removeIf(it -> (it.access & visible) == 0);
        type.methods.forEach(it -> it.visibleAnnotations = null);
        type.innerClasses.removeIf(
            it -> it.outerName == null || (it.access & Opcodes.ACC_PRIVATE) != 0);
        type.nestMembers = null;
        type.permittedSubclasses = null;
        files.put(folder + type.name + ".class", ClassFiles.write(type));
      }
    }
  }

  private static boolean isPrivate(ClassNode type) {
    int visible = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED;
    return type.innerClasses.stream().anyMatch(it
        -> it.name.equals(type.name) && (it.access & visible) == 0
            && (it.access & Opcodes.ACC_ABSTRACT) == 0);
  }
}
