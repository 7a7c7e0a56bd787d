package tanklab.build;

import static org.teavm.asm.Opcodes.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.teavm.asm.Type;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.MethodNode;
import tanklab.compiler.Classes;

/** Takes the classes that jdk-classes.txt names from the JDK that runs the build. */
final class JdkClasses {
  private static final String EMPTY = "empty ";

  private JdkClasses() {}

  static void add(Map<String, byte[]> files, Path list) throws IOException {
    List<String> lines = Files.readAllLines(list)
                             .stream()
                             .filter(it -> !it.isBlank() && !it.startsWith("#"))
                             .toList();
    Predicate<String> wanted = matching(lines);
    Predicate<String> empty = matching(lines.stream().filter(it -> it.startsWith(EMPTY)).toList());
    for (String module : Api.MODULES) {
      Api.ofModule(module, wanted).forEach((path, content) -> {
        ClassNode type = ClassFiles.parse(content);
        boolean isEmpty = empty.test(path);
        if (isEmpty) {
          type.access &= ~ACC_ABSTRACT;
          type.fields.removeIf(it -> (it.access & ACC_PUBLIC) == 0);
          type.methods.removeIf(it -> (it.access & ACC_PRIVATE) != 0 || it.name.equals("<clinit>"));
        }
        for (MethodNode method : type.methods) {
          if (isEmpty || method.name.equals("initIDs")) {
            doNothing(method, empty);
          }
        }
        files.remove(Classes.pathOf(type.name, files));
        files.put(path, ClassFiles.write(type));
      });
    }
  }

  private static Predicate<String> matching(List<String> lines) {
    String names = lines.stream()
                       .map(it -> it.replace(EMPTY, "").strip().replace("*", "[^/]*"))
                       .collect(Collectors.joining("|"));
    return Pattern.compile("(" + names + ")(\\$.*)?\\.class").asMatchPredicate();
  }

  /** The method gives zero or null, or an object if that is of an empty class too. */
  private static void doNothing(MethodNode method, Predicate<String> empty) {
    method.access &= ~(ACC_ABSTRACT | ACC_NATIVE);
    method.instructions.clear();
    method.tryCatchBlocks.clear();
    method.maxLocals = Type.getArgumentsAndReturnSizes(method.desc) >> 2;
    method.maxStack = 2;
    Type result = Type.getReturnType(method.desc);
    switch (result.getSort()) {
      case Type.VOID -> {
      }
      case Type.LONG -> method.visitInsn(LCONST_0);
      case Type.FLOAT -> method.visitInsn(FCONST_0);
      case Type.DOUBLE -> method.visitInsn(DCONST_0);
      case Type.OBJECT, Type.ARRAY -> {
        if (empty.test(result.getInternalName() + ".class")) {
          method.visitTypeInsn(NEW, result.getInternalName());
        } else {
          method.visitInsn(ACONST_NULL);
        }
      }
      default -> method.visitInsn(ICONST_0);
    }
    method.visitInsn(result.getOpcode(IRETURN));
  }
}
