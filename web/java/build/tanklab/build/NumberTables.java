package tanklab.build;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import org.teavm.asm.Opcodes;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.FieldInsnNode;
import org.teavm.asm.tree.InsnList;
import org.teavm.asm.tree.LdcInsnNode;
import org.teavm.asm.tree.MethodInsnNode;
import org.teavm.asm.tree.MethodNode;

/**
 * Turns the tables with which TeaVM prints and parses a double into strings. As code, which stores
 * one number after another, they are a fifth of what a small robot has to link.
 */
final class NumberTables {
  private static final Map<String, String> READERS = Map.of("[J", "longs", "[S", "shorts");

  private NumberTables() {}

  static void pack(Map<String, byte[]> files) {
    for (String name : List.of("DoubleAnalyzer", "DoubleSynthesizer")) {
      String path = "org/teavm/classlib/impl/text/" + name + ".class";
      ClassNode type = ClassFiles.parse(files.get(path));
      for (MethodNode method : type.methods) {
        for (AbstractInsnNode step : method.instructions.toArray()) {
          if (step.getOpcode() == Opcodes.PUTSTATIC && step instanceof FieldInsnNode store
              && READERS.containsKey(store.desc)) {
            replaceFilling(method.instructions, store);
          }
        }
      }
      files.put(path, ClassFiles.write(type));
    }
  }

  private static void replaceFilling(InsnList code, FieldInsnNode store) {
    while (store.getPrevious().getOpcode() != Opcodes.NEWARRAY) {
      code.remove(store.getPrevious());
    }
    code.insertBefore(store, new LdcInsnNode(textOf(store)));
    code.insertBefore(store,
        new MethodInsnNode(Opcodes.INVOKESTATIC, "tanklab/library/Tables", READERS.get(store.desc),
            "(" + store.desc + "Ljava/lang/String;)" + store.desc));
  }

  /** Eight characters for each number, with a byte in each. */
  private static String textOf(FieldInsnNode store) {
    try {
      Field field = Class.forName(store.owner.replace('/', '.')).getDeclaredField(store.name);
      field.setAccessible(true);
      Object table = field.get(null);
      var text = new StringBuilder();
      for (int i = 0; i < Array.getLength(table) * Long.BYTES; i++) {
        text.append((char) (Array.getLong(table, i / Long.BYTES) >> i * Byte.SIZE & 255));
      }
      return text.toString();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
