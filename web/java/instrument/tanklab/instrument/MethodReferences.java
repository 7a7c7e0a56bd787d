package tanklab.instrument;

import static org.teavm.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.teavm.asm.Handle;
import org.teavm.asm.Type;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.InvokeDynamicInsnNode;
import org.teavm.asm.tree.LabelNode;
import org.teavm.asm.tree.LineNumberNode;
import org.teavm.asm.tree.MethodNode;

/**
 * TeaVM writes the code behind a reference such as `Wave::new`, and nothing counts that code. So
 * each one that allocates is given a method of the robot's to go through.
 */
final class MethodReferences {
  private static final Set<String> COUNTED_BY_CALLER =
      Set.of("<init>", "clone", "newInstance", "arraycopy");

  private MethodReferences() {}

  static void spellOut(ClassNode type) {
    for (MethodNode method : List.copyOf(type.methods)) {
      int line = 0;
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof LineNumberNode start) {
          line = start.line;
        } else if (instruction instanceof InvokeDynamicInsnNode lambda && lambda.bsmArgs.length > 1
            && lambda.bsmArgs[1] instanceof Handle target && target.getTag() >= H_INVOKEVIRTUAL
            && COUNTED_BY_CALLER.contains(target.getName())) {
          MethodNode caller = callerOf(target, "reference$" + type.methods.size());
          var first = new LabelNode();
          caller.instructions.insert(Code.of(first, new LineNumberNode(line, first)));
          type.methods.add(caller);
          lambda.bsmArgs[1] = new Handle(H_INVOKESTATIC, type.name, caller.name, caller.desc,
              (type.access & ACC_INTERFACE) != 0);
        }
      }
    }
  }

  private static MethodNode callerOf(Handle target, String name) {
    boolean constructs = target.getTag() == H_NEWINVOKESPECIAL;
    Type owner = Type.getObjectType(target.getOwner());
    Type result = constructs ? owner : Type.getReturnType(target.getDesc());
    var parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    if (!constructs && target.getTag() != H_INVOKESTATIC) {
      parameters.add(0, owner);
    }
    var caller = new MethodNode(ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC, name,
        Type.getMethodDescriptor(result, parameters.toArray(new Type[0])), null, null);
    if (constructs) {
      caller.visitTypeInsn(NEW, target.getOwner());
      caller.visitInsn(DUP);
    }
    for (Type parameter : parameters) {
      caller.visitVarInsn(parameter.getOpcode(ILOAD), caller.maxLocals);
      caller.maxLocals += parameter.getSize();
    }
    int call = switch (target.getTag()) {
      case H_INVOKESTATIC -> INVOKESTATIC;
      case H_INVOKEVIRTUAL -> INVOKEVIRTUAL;
      case H_INVOKEINTERFACE -> INVOKEINTERFACE;
      default -> INVOKESPECIAL;
    };
    caller.visitMethodInsn(
        call, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    caller.visitInsn(result.getOpcode(IRETURN));
    caller.maxStack = caller.maxLocals + 2;
    return caller;
  }
}
