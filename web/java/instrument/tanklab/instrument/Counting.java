package tanklab.instrument;

import static org.teavm.asm.Opcodes.*;

import java.util.LinkedHashSet;
import org.teavm.asm.Type;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.FieldInsnNode;
import org.teavm.asm.tree.InsnList;
import org.teavm.asm.tree.InsnNode;
import org.teavm.asm.tree.IntInsnNode;
import org.teavm.asm.tree.InvokeDynamicInsnNode;
import org.teavm.asm.tree.LabelNode;
import org.teavm.asm.tree.LdcInsnNode;
import org.teavm.asm.tree.MethodInsnNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.asm.tree.MultiANewArrayInsnNode;
import org.teavm.asm.tree.TypeInsnNode;
import org.teavm.asm.tree.VarInsnNode;

/** Makes a method tell `Budget` of its steps and its allocation. */
public final class Counting {
  private static final int ROBOT_STRETCH = 160;
  /** The library is trusted to be slow only where it loops. */
  private static final int LIBRARY_STRETCH = 1200;
  /** The types of `NEWARRAY`, from `T_BOOLEAN` on */
  private static final String PRIMITIVES = "ZCFDBSIJ";

  private final Sizes sizes;
  private final boolean isLibrary;

  private Counting(Sizes sizes, boolean isLibrary) {
    this.sizes = sizes;
    this.isLibrary = isLibrary;
  }

  static Counting ofRobot(Sizes sizes) { return new Counting(sizes, false); }

  public static Counting ofLibrary(Sizes sizes) { return new Counting(sizes, true); }

  /** For a method that can take long by calling itself, with no loop. */
  public static void onEntry(MethodNode method, int steps) {
    if (method.instructions.size() > 0) {
      method.instructions.insert(Steps.spend(steps));
    }
  }

  public void count(MethodNode method) {
    Steps.count(method, isLibrary ? LIBRARY_STRETCH : ROBOT_STRETCH);
    // There is one thread, so locks are only a cost.
    method.access &= ~ACC_SYNCHRONIZED;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      int code = instruction.getOpcode();
      if (code == MONITORENTER || code == MONITOREXIT) {
        method.instructions.set(instruction, new InsnNode(POP));
      } else if (Code.divides(instruction) && !isPositive(instruction.getPrevious())) {
        method.instructions.set(instruction, checkedDivision(code));
      } else if (instruction instanceof MultiANewArrayInsnNode arrays && arrays.dims == 1) {
        method.instructions.insertBefore(arrays, newArray(arrays.desc.charAt(1)));
        method.instructions.set(arrays, plainArray(Type.getType(arrays.desc.substring(1))));
      } else if (instruction instanceof MethodInsnNode call && makesObjectByReflection(call)) {
        method.instructions.insert(call, newObjectLike());
      } else {
        method.instructions.insertBefore(instruction, allocationBy(instruction, method));
      }
    }
    unwindInHandlers(method);
    method.maxStack += 4;
  }

  private static boolean isPositive(AbstractInsnNode constant) {
    int code = constant.getOpcode();
    return (code >= ICONST_1 && code <= ICONST_5)
        || ((code == BIPUSH || code == SIPUSH) && ((IntInsnNode) constant).operand > 0);
  }

  /** WebAssembly's own division traps, where Java's throws. */
  private static MethodInsnNode checkedDivision(int code) {
    return Code.call("tanklab/peer/Division",
        code == IDIV || code == LDIV ? "quotient" : "remainder",
        code == IDIV || code == IREM ? "(II)I" : "(JJ)J");
  }

  private static boolean makesObjectByReflection(MethodInsnNode call) {
    return call.name.equals("newInstance") && call.getOpcode() != INVOKESTATIC
        && call.owner.startsWith("java") && call.desc.endsWith(")Ljava/lang/Object;");
  }

  private InsnList allocationBy(AbstractInsnNode instruction, MethodNode method) {
    int code = instruction.getOpcode();
    if (code == NEW) {
      String type = ((TypeInsnNode) instruction).desc;
      // The library has very many of these, and `CallStack` counts each as it gives it a trace.
      return isLibrary && type.endsWith("Exception") ? Code.of() : newObject(sizes.ofObject(type));
    }
    if (instruction instanceof InvokeDynamicInsnNode lambda) {
      return newObject(Sizes.HEADER + Long.BYTES * Type.getArgumentTypes(lambda.desc).length);
    }
    if (code == NEWARRAY || code == ANEWARRAY) {
      return newArray(code == ANEWARRAY
              ? 'L'
              : PRIMITIVES.charAt(((IntInsnNode) instruction).operand - T_BOOLEAN));
    }
    if (instruction instanceof MultiANewArrayInsnNode arrays) {
      return newArrays(arrays, method);
    }
    if (instruction instanceof MethodInsnNode call) {
      if (call.owner.startsWith("[") && call.name.equals("clone")) {
        InsnList copy = Code.of(new InsnNode(DUP), new InsnNode(ARRAYLENGTH));
        copy.add(newArray(call.owner.charAt(1)));
        copy.add(new InsnNode(POP));
        return copy;
      }
      if (call.name.equals("clone") && call.desc.startsWith("()") && code != INVOKESTATIC) {
        return newObjectLike();
      }
      if (isLibrary && call.name.equals("newArrayInstance")) {
        return Code.of(new InsnNode(DUP), Code.call(Code.BUDGET, "newArrayOfAnyType", "(I)V"));
      }
      if (call.owner.endsWith("System") && call.name.endsWith("rraycopy")) {
        return Code.of(new InsnNode(DUP), Code.call(Code.BUDGET, "copy", "(I)V"));
      }
    }
    return Code.of();
  }

  /** Old compilers make one array with the instruction for several, which TeaVM cannot link. */
  private static AbstractInsnNode plainArray(Type item) {
    return item.getSort() >= Type.ARRAY
        ? new TypeInsnNode(ANEWARRAY, item.getInternalName())
        : new IntInsnNode(NEWARRAY, T_BOOLEAN + PRIMITIVES.indexOf(item.getDescriptor()));
  }

  private static InsnList newObject(int bytes) {
    return Code.of(new LdcInsnNode(bytes), Code.call(Code.BUDGET, "newObject", "(I)V"));
  }

  private static InsnList newObjectLike() {
    return Code.of(
        new InsnNode(DUP), Code.call(Code.BUDGET, "newObjectLike", "(Ljava/lang/Object;)V"));
  }

  private static InsnList newArray(char item) {
    return Code.of(new InsnNode(DUP), new LdcInsnNode(Sizes.ofValue(item)),
        Code.call(Code.BUDGET, "newArray", "(II)V"));
  }

  /** Each dimension makes as many arrays as the ones before it have items. */
  private static InsnList newArrays(MultiANewArrayInsnNode arrays, MethodNode method) {
    int first = method.maxLocals;
    method.maxLocals += arrays.dims;
    var code = Code.of(new InsnNode(ICONST_1));
    for (int i = 0; i < arrays.dims; i++) {
      code.insert(new VarInsnNode(ISTORE, first + i));
      code.add(Code.of(new VarInsnNode(ILOAD, first + i),
          new LdcInsnNode(Sizes.ofValue(arrays.desc.charAt(i + 1))),
          Code.call(Code.BUDGET, "newArrays", "(III)I")));
    }
    code.add(new InsnNode(POP));
    for (int i = 0; i < arrays.dims; i++) {
      code.add(new VarInsnNode(ILOAD, first + i));
    }
    return code;
  }

  /** The methods that an exception passed through never said that they had left. */
  private static void unwindInHandlers(MethodNode method) {
    if (method.tryCatchBlocks.isEmpty()) {
      return;
    }
    int depth = method.maxLocals++;
    var handlers = new LinkedHashSet<LabelNode>();
    method.tryCatchBlocks.forEach(it -> handlers.add(it.handler));
    for (LabelNode handler : handlers) {
      method.instructions.insert(handler,
          Code.of(new VarInsnNode(ILOAD, depth), Code.call(Code.CALL_STACK, "unwindTo", "(I)V")));
    }
    InsnList keep = Code.of(new FieldInsnNode(GETSTATIC, Code.CALL_STACK, "depth", "I"),
        new VarInsnNode(ISTORE, depth));
    if (method.instructions.getFirst() instanceof MethodInsnNode first
        && first.owner.equals(Code.CALL_STACK)) {
      method.instructions.insert(first, keep);
    } else {
      method.instructions.insert(keep);
    }
  }
}
