package tanklab.instrument;

import static org.teavm.asm.Opcodes.*;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.teavm.asm.ClassReader;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.FieldNode;
import org.teavm.asm.tree.InsnNode;
import org.teavm.asm.tree.LdcInsnNode;
import org.teavm.asm.tree.MethodNode;

/** How many bytes an object takes, by its fields and those that it inherits. */
public final class Sizes {
  static final int HEADER = 32;
  /** `Budget` takes an object that is not `Sized` to be this large. */
  private static final int SMALL = 128;

  private final Function<String, byte[]> files;
  private final Map<String, Integer> known = new HashMap<>();

  /** @param files gives the class file of an internal name, or null */
  public Sizes(Function<String, byte[]> files) { this.files = files; }

  static int ofValue(char type) {
    return switch (type) {
      case 'Z', 'B' -> 1;
      case 'C', 'S' -> 2;
      case 'I', 'F' -> 4;
      default -> 8;
    };
  }

  int ofObject(String name) {
    // TeaVM takes a dot and a slash for the same.
    String path = name.replace('.', '/');
    // Known before it is read, in case a damaged class extends itself.
    if (known.putIfAbsent(path, HEADER) == null) {
      known.put(path, read(files.apply(path)));
    }
    return known.get(path);
  }

  private int read(byte[] file) {
    if (file == null) {
      return HEADER;
    }
    var type = new ClassNode();
    new ClassReader(file).accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    long bytes = type.superName == null ? HEADER : ofObject(type.superName);
    for (FieldNode field : type.fields) {
      bytes += (field.access & ACC_STATIC) == 0 ? ofValue(field.desc.charAt(0)) : 0;
    }
    return Math.toIntExact(bytes);
  }

  /** Makes a large object tell its size, for `clone` and others that know its class too late. */
  void markIfLarge(ClassNode type) {
    int bytes = ofObject(type.name);
    if (bytes > SMALL && (type.access & ACC_INTERFACE) == 0) {
      var size = new MethodNode(ACC_PUBLIC, "bytesForBudget", "()I", null, null);
      size.instructions = Code.of(new LdcInsnNode(bytes), new InsnNode(IRETURN));
      size.maxStack = size.maxLocals = 1;
      type.methods.removeIf(it -> it.name.equals(size.name) && it.desc.equals(size.desc));
      type.methods.add(size);
      type.interfaces.add("tanklab/peer/Sized");
    }
  }
}
