package tanklab.instrument;

import static org.teavm.asm.Opcodes.*;

import java.util.HashSet;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.FieldInsnNode;
import org.teavm.asm.tree.LabelNode;
import org.teavm.asm.tree.LdcInsnNode;
import org.teavm.asm.tree.LineNumberNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.asm.tree.VarInsnNode;

/** Makes a robot's method keep `CallStack` up to date, so that a fault has a file and a line. */
final class Sites {
  /** A longer method is a table of numbers, and marks for all its lines might not fit in it. */
  private static final int LONG_METHOD = 8000;

  private Sites() {}

  /** @param number of the method in {@link Instrumented#methods}, from 1 */
  static void mark(MethodNode method, int number) {
    AbstractInsnNode[] code = method.instructions.toArray();
    var joins = new HashSet<LabelNode>();
    method.tryCatchBlocks.forEach(it -> joins.add(it.handler));
    for (AbstractInsnNode instruction : code) {
      joins.addAll(Code.targetsOf(instruction));
    }
    var passed = new HashSet<LabelNode>();
    int line = 0;
    int stored = -1;
    boolean isMarked = false;
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof LineNumberNode start) {
        line = start.line;
      } else if (instruction instanceof LabelNode label) {
        passed.add(label);
        stored = joins.contains(label) ? -1 : stored;
      } else if (stored != line
          && (canFail(instruction, method)
              || Code.targetsOf(instruction).stream().anyMatch(passed::contains))) {
        method.instructions.insertBefore(instruction,
            Code.of(new LdcInsnNode(number << 16 | line),
                new FieldInsnNode(PUTSTATIC, Code.CALL_STACK, "site", "I")));
        stored = line;
        isMarked = true;
      }
    }
    if (isMarked) {
      method.instructions.insert(Code.call(Code.CALL_STACK, "enter", "()V"));
      for (AbstractInsnNode instruction : code) {
        if (Code.returns(instruction)) {
          method.instructions.insertBefore(instruction, Code.call(Code.CALL_STACK, "leave", "()V"));
        }
      }
    }
  }

  private static boolean canFail(AbstractInsnNode instruction, MethodNode method) {
    int code = instruction.getOpcode();
    if (code >= IASTORE && code <= SASTORE) {
      return method.instructions.size() < LONG_METHOD;
    }
    if (code == GETFIELD) {
      return (method.access & ACC_STATIC) != 0
          || !(instruction.getPrevious() instanceof VarInsnNode load && load.var == 0);
    }
    return (code >= IALOAD && code <= SALOAD) || (code >= GETSTATIC && code <= CHECKCAST)
        || code == MULTIANEWARRAY || Code.divides(instruction);
  }
}
