package tanklab.instrument;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.teavm.asm.ClassWriter;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.model.ClassReaderSource;

/** The passes over a robot's classes before they are linked. */
public final class Instrumenter {
  private Instrumenter() {}

  /** @param forDebugger its passes come last, so that the robot spends the same steps with them */
  public static Instrumented instrument(Map<String, byte[]> files, List<String> mains,
      ClassReaderSource library, Sizes sizes, boolean forDebugger) {
    var counting = Counting.ofRobot(sizes);
    var types = new RobotClasses(files, library).usedBy(mains);
    var lines = new LineMarks();
    var fields = new FieldReaders(types, library);
    var classes = new TreeMap<String, byte[]>();
    var methods = new StringBuilder();
    int number = 0;
    for (ClassNode type : types) {
      methods.append(plain(type.name.replace('/', '.'))).append('\t').append(plain(fileOf(type)));
      try {
        MethodReferences.spellOut(type);
        for (MethodNode method : type.methods) {
          methods.append('\t').append(plain(method.name));
          Sites.mark(method, ++number);
          counting.count(method);
        }
        sizes.markIfLarge(type);
        if (forDebugger) {
          String path = type.name.substring(0, type.name.lastIndexOf('/') + 1) + fileOf(type);
          type.methods.forEach(it -> lines.mark(it, plain(path)));
          fields.addTo(type);
        }
        write(type, classes);
      } catch (RuntimeException tooLarge) {
        throw new Refusal(type.name + ".class is damaged, or has a method that is too long.");
      }
      methods.append('\n');
    }
    if (forDebugger) {
      write(fields.staticsOf(mains.get(0).replace('.', '/')), classes);
    }
    return new Instrumented(classes, methods.toString(), lines.table());
  }

  private static void write(ClassNode type, Map<String, byte[]> classes) {
    var writer = new ClassWriter(0);
    type.accept(writer);
    classes.put(type.name + ".class", writer.toByteArray());
  }

  private static String fileOf(ClassNode type) {
    String file = type.sourceFile != null ? type.sourceFile : type.name + ".class";
    return file.substring(file.lastIndexOf('/') + 1);
  }

  private static String plain(String name) { return name.replace('\t', ' ').replace('\n', ' '); }
}
