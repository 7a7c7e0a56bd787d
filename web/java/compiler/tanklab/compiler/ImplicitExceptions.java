package tanklab.compiler;

import java.util.HashSet;
import java.util.List;
import org.teavm.backend.wasm.runtime.WasmGCSupport;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.DependencyPlugin;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.TryCatchBlock;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * TeaVM adds its checks for nulls and bounds after it has worked out what each `catch` can hold. It
 * would leave out those exceptions' methods, and a call of one would trap. So each `try` calls an
 * empty method, which is declared here to throw them.
 */
final class ImplicitExceptions implements ClassHolderTransformer, DependencyPlugin {
  static final MethodReference MARK =
      new MethodReference(WasmGCSupport.class, "mayThrowImplicitly", void.class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() != null) {
        mark(method.getProgram());
      }
    }
    if (type.getName().equals(MARK.getClassName())) {
      var method = new MethodHolder(MARK.getDescriptor());
      method.getModifiers().add(ElementModifier.STATIC);
      type.addMethod(method);
      ProgramEmitter.create(method, context.getHierarchy()).exit();
    }
  }

  private static void mark(Program program) {
    var marked = new HashSet<BasicBlock>();
    for (BasicBlock block : program.getBasicBlocks()) {
      boolean isFirst = false;
      for (TryCatchBlock handler : block.getTryCatchBlocks()) {
        isFirst |= marked.add(handler.getHandler());
      }
      if (isFirst) {
        var call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(MARK);
        block.addFirst(call);
      }
    }
  }

  @Override
  public void methodReached(DependencyAgent agent, MethodDependency method) {
    for (Class<?> type : List.of(NullPointerException.class, ArrayIndexOutOfBoundsException.class,
             ClassCastException.class)) {
      method.getThrown().propagate(agent.getType(ValueType.parse(type)));
    }
  }
}
