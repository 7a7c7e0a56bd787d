package tanklab.instrument;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.teavm.asm.ClassReader;
import org.teavm.asm.ClassVisitor;
import org.teavm.asm.MethodVisitor;
import org.teavm.asm.Opcodes;
import org.teavm.asm.commons.ClassRemapper;
import org.teavm.asm.commons.JSRInlinerAdapter;
import org.teavm.asm.commons.Remapper;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.model.ClassReaderSource;

/** Reads the classes that a robot uses, and refuses those that could reach past its peer. */
final class RobotClasses {
  private static final List<String> PUBLIC = List.of("java/", "javax/", "robocode/");
  private static final List<String> INTERNAL =
      List.of("org/teavm/", "tanklab/peer/", "tanklab/library/", "net/sf/robocode/");

  private final Map<String, byte[]> files;
  private final ClassReaderSource library;
  private final Map<String, ClassNode> classes = new TreeMap<>();
  private final Set<String> mentioned = new HashSet<>();
  private final ArrayDeque<String> unread = new ArrayDeque<>();

  RobotClasses(Map<String, byte[]> files, ClassReaderSource library) {
    this.files = files;
    this.library = library;
  }

  Collection<ClassNode> usedBy(List<String> names) {
    List<String> mains = names.stream().map(it -> it.replace('.', '/')).toList();
    for (String main : mains) {
      if (!files.containsKey(main + ".class")) {
        throw new Refusal("The robot's class " + dotted(main) + " is not among its files.");
      }
      mention(main, main);
    }
    while (!unread.isEmpty()) {
      String name = unread.remove();
      classes.put(name, read(name));
    }
    for (ClassNode type : classes.values()) {
      refuseCycle(type, new HashSet<>());
    }
    for (String main : mains) {
      String lacking = missingAncestor(classes.get(main));
      if (lacking != null) {
        throw new Refusal(dotted(main) + " extends " + dotted(lacking) + ", which is missing.");
      }
    }
    // As in a JVM, a class with no superclass is itself missing, and throws when it is used.
    classes.values()
        .stream()
        .filter(it -> missingAncestor(it) != null)
        .toList()
        .forEach(it -> classes.remove(it.name));
    for (ClassNode type : classes.values()) {
      type.interfaces.removeIf(it -> !exists(it));
      for (MethodNode method : type.methods) {
        method.tryCatchBlocks.removeIf(it -> it.type != null && !exists(it.type));
      }
    }
    return classes.values();
  }

  private void mention(String name, String user) {
    if (!mentioned.add(name)) {
      return;
    }
    // TeaVM takes a dot and a slash for the same.
    String path = name.replace('.', '/');
    boolean isPublic = PUBLIC.stream().anyMatch(path::startsWith);
    boolean isInternal = !isPublic
        && (INTERNAL.stream().anyMatch(path::startsWith) || library.get(dotted(name)) != null);
    if (files.containsKey(name + ".class")) {
      if (isPublic || isInternal) {
        throw new Refusal("A robot cannot have a class named " + dotted(name)
            + ": that package belongs to Java, Robocode or Tanklab. Choose another package.");
      }
      unread.add(name);
    } else if (isInternal) {
      throw new Refusal(dotted(user) + " uses " + dotted(name)
          + ". A robot may use only its own classes, Java's, and the Robocode API.");
    }
  }

  private ClassNode read(String name) {
    var type = new ClassNode();
    var names = new Remapper(Opcodes.ASM9) {
      @Override
      public String map(String other) {
        mention(other, name);
        return other;
      }
    };
    try {
      new ClassReader(files.get(name + ".class"))
          .accept(new ClassRemapper(withoutSubroutines(type), names), ClassReader.SKIP_FRAMES);
    } catch (Refusal refusal) {
      throw refusal;
    } catch (RuntimeException unreadable) {
      throw new Refusal(name + ".class is damaged, or is for a newer Java than Tanklab knows.");
    }
    if (!name.equals(type.name) || type.superName == null) {
      throw new Refusal(name + ".class does not hold the class " + dotted(name) + ".");
    }
    for (MethodNode method : type.methods) {
      if ((method.access & Opcodes.ACC_NATIVE) != 0) {
        throw new Refusal(
            dotted(name) + "." + method.name + " is a native method, which a robot cannot have.");
      }
      method.localVariables = null;
      method.visibleLocalVariableAnnotations = null;
      method.invisibleLocalVariableAnnotations = null;
    }
    return type;
  }

  /** Old compilers made a subroutine of `finally`, and its return is a jump that is not counted. */
  private static ClassVisitor withoutSubroutines(ClassNode type) {
    return new ClassVisitor(Opcodes.ASM9, type) {
      @Override
      public MethodVisitor visitMethod(
          int access, String name, String desc, String signature, String[] thrown) {
        MethodVisitor method = super.visitMethod(access, name, desc, signature, thrown);
        return (type.version & 0xffff) > Opcodes.V1_6
            ? method
            : new JSRInlinerAdapter(method, access, name, desc, signature, thrown);
      }
    };
  }

  private void refuseCycle(ClassNode type, Set<String> below) {
    if (type == null) {
      return;
    }
    if (!below.add(type.name)) {
      throw new Refusal(type.name + ".class is damaged: it extends itself.");
    }
    refuseCycle(classes.get(type.superName), below);
    type.interfaces.forEach(it -> refuseCycle(classes.get(it), below));
    below.remove(type.name);
  }

  private String missingAncestor(ClassNode type) {
    ClassNode parent = classes.get(type.superName);
    return parent != null        ? missingAncestor(parent)
        : exists(type.superName) ? null
                                 : type.superName;
  }

  private boolean exists(String name) {
    return classes.containsKey(name) || library.get(dotted(name)) != null;
  }

  private static String dotted(String name) { return name.replace('/', '.'); }
}
