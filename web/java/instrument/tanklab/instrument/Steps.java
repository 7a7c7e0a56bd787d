package tanklab.instrument;

import static org.teavm.asm.Opcodes.*;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Set;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.InsnList;
import org.teavm.asm.tree.LabelNode;
import org.teavm.asm.tree.LdcInsnNode;
import org.teavm.asm.tree.MethodInsnNode;
import org.teavm.asm.tree.MethodNode;

/**
 * Makes a method spend steps, of about an instruction each. To be cheap it pays seldom: at each
 * jump backwards and after a long stretch, for the longest way there since it last paid.
 */
final class Steps {
  private static final int LEAST = 14;
  private static final int CALL = 6;
  private static final int MATH_CALL = 40;
  private static final Set<String> SLOW_MATH =
      Set.of("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "pow", "random");

  private Steps() {}

  /** @param stretch the most steps that may go unpaid, or a quarter of it at a return or a loop */
  static void count(MethodNode method, int stretch) {
    AbstractInsnNode[] code = method.instructions.toArray();
    var passed = new HashSet<LabelNode>();
    var loops = new HashSet<LabelNode>();
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof LabelNode label) {
        passed.add(label);
      }
      Code.targetsOf(instruction).stream().filter(passed::contains).forEach(loops::add);
    }
    passed.clear();
    var unpaidAt = new HashMap<LabelNode, Integer>();
    int unpaid = 0;
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof LabelNode label) {
        passed.add(label);
        unpaid = loops.contains(label) ? 0 : Math.max(unpaid, unpaidAt.getOrDefault(label, 0));
      }
      if (instruction.getOpcode() < 0) {
        continue;
      }
      unpaid += costOf(instruction);
      boolean jumpsBack = Code.targetsOf(instruction).stream().anyMatch(passed::contains);
      boolean ends = Code.returns(instruction) || loops.contains(instruction.getNext());
      if (jumpsBack || unpaid > (ends ? stretch / 4 : stretch)) {
        method.instructions.insertBefore(instruction, spend(Math.max(LEAST, unpaid)));
        unpaid = 0;
      }
      for (LabelNode target : Code.targetsOf(instruction)) {
        unpaidAt.merge(target, ends ? 0 : unpaid, Math::max);
      }
      int opcode = instruction.getOpcode();
      if (opcode == GOTO || opcode == ATHROW || Code.returns(instruction)) {
        unpaid = 0;
      }
    }
  }

  static InsnList spend(int steps) {
    return Code.of(new LdcInsnNode(steps), Code.call(Code.BUDGET, "spend", "(I)V"));
  }

  private static int costOf(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return call.owner.endsWith("Math") && SLOW_MATH.contains(call.name) ? MATH_CALL : CALL;
    }
    return instruction.getOpcode() == INVOKEDYNAMIC ? MATH_CALL : 1;
  }
}
