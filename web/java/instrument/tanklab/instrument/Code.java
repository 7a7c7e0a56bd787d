package tanklab.instrument;

import java.util.ArrayList;
import java.util.List;
import org.teavm.asm.Opcodes;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.InsnList;
import org.teavm.asm.tree.JumpInsnNode;
import org.teavm.asm.tree.LabelNode;
import org.teavm.asm.tree.LookupSwitchInsnNode;
import org.teavm.asm.tree.MethodInsnNode;
import org.teavm.asm.tree.TableSwitchInsnNode;

/** What the passes share, to read and write instructions. */
final class Code {
  static final String BUDGET = "tanklab/peer/Budget";
  static final String CALL_STACK = "tanklab/peer/CallStack";
  static final String DEBUG = "tanklab/peer/debug/";

  private Code() {}

  static InsnList of(AbstractInsnNode... instructions) {
    var list = new InsnList();
    for (AbstractInsnNode instruction : instructions) {
      list.add(instruction);
    }
    return list;
  }

  static MethodInsnNode call(String owner, String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor);
  }

  static boolean returns(AbstractInsnNode instruction) {
    return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
  }

  static boolean divides(AbstractInsnNode instruction) {
    int code = instruction.getOpcode();
    return code == Opcodes.IDIV || code == Opcodes.IREM || code == Opcodes.LDIV
        || code == Opcodes.LREM;
  }

  static List<LabelNode> targetsOf(AbstractInsnNode instruction) {
    if (instruction instanceof JumpInsnNode jump) {
      return List.of(jump.label);
    }
    if (instruction instanceof TableSwitchInsnNode table) {
      return with(table.labels, table.dflt);
    }
    if (instruction instanceof LookupSwitchInsnNode lookup) {
      return with(lookup.labels, lookup.dflt);
    }
    return List.of();
  }

  private static List<LabelNode> with(List<LabelNode> labels, LabelNode last) {
    var all = new ArrayList<>(labels);
    all.add(last);
    return all;
  }
}
