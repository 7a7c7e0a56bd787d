package tanklab.compiler;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.teavm.asm.ClassReader;
import org.teavm.asm.tree.ClassNode;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClassRefsRenamer;
import org.teavm.parsing.Parser;

/** Class files as TeaVM's model, each parsed once. TeaVM's `TString` is found as `String`. */
public final class Classes implements ClassHolderSource {
  private static final String TEAVM = "org/teavm/classlib/";
  private static final String TIME = "java/time/";
  private static final String TIME_BACKPORT = "org/threeten/bp/";

  private final Map<String, byte[]> files;
  private final Parser parser;
  private final ClassRefsRenamer renamer;
  private final Map<String, Optional<ClassHolder>> parsed = new HashMap<>();
  private final Map<String, String> javaNames = new HashMap<>();

  Classes(Map<String, byte[]> files, ReferenceCache references) {
    this.files = files;
    parser = new Parser(references);
    renamer = new ClassRefsRenamer(references,
        name
        -> javaNames.computeIfAbsent(name, it -> javaName(it.replace('.', '/')).replace('/', '.')));
  }

  /** The path of the file that holds the class of this internal name, if any does. */
  public static String pathOf(String name, Map<String, byte[]> files) {
    int simple = name.lastIndexOf('/') + 1;
    String path = name + ".class";
    if (name.startsWith("java/")) {
      String substitute = name.startsWith(TIME)
          ? TIME_BACKPORT + path.substring(TIME.length())
          : TEAVM + path.substring(0, simple) + "T" + path.substring(simple);
      return files.containsKey(substitute) ? substitute : path;
    }
    return path;
  }

  /** The internal name that a class of TeaVM's library takes when it is linked. */
  public static String javaName(String name) {
    int simple = name.lastIndexOf('/') + 1;
    if (name.startsWith(TEAVM + "java/") && name.startsWith("T", simple)) {
      return name.substring(TEAVM.length(), simple) + name.substring(simple + 1);
    }
    return name.startsWith(TIME_BACKPORT) ? TIME + name.substring(TIME_BACKPORT.length()) : name;
  }

  @Override
  public ClassHolder get(String name) {
    return parsed.computeIfAbsent(name, this::parse).orElse(null);
  }

  private Optional<ClassHolder> parse(String name) {
    byte[] file = files.get(pathOf(name.replace('.', '/'), files));
    if (file == null) {
      return Optional.empty();
    }
    var node = new ClassNode();
    new ClassReader(file).accept(node, ClassReader.SKIP_FRAMES | ClassReader.SKIP_DEBUG);
    ClassHolder type = parser.parseClass(node);
    return Optional.of(type.getName().equals(name) ? type : renamer.rename(type));
  }
}
