package tanklab.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.model.AnnotationReader;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Puts a call of each `@Before` method at the start of its target. Other links hold none. */
final class DebugHooks implements ClassHolderTransformer {
  private static final String BEFORE = "tanklab.peer.debug.Before";

  private final Map<String, MethodReader> byTarget = new HashMap<>();

  DebugHooks(ClassReader hooks) {
    for (MethodReader hook : hooks.getMethods()) {
      AnnotationReader before = hook.getAnnotations().get(BEFORE);
      if (before != null) {
        byTarget.put(before.getValue("value").getString(), hook);
      }
    }
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      MethodReader hook = byTarget.get(type.getName() + "." + method.getName());
      Program program = hook == null ? null : method.getProgram();
      if (program == null) {
        continue;
      }
      // Variable 0 is `this`, and a static method leaves it unused.
      int first = method.hasModifier(ElementModifier.STATIC) ? 1 : 0;
      List<Variable> arguments = new ArrayList<>();
      while (arguments.size() < hook.parameterCount()) {
        arguments.add(program.variableAt(first + arguments.size()));
      }
      var call = new InvokeInstruction();
      call.setType(InvocationType.SPECIAL);
      call.setMethod(hook.getReference());
      call.setArguments(arguments.toArray(new Variable[0]));
      program.basicBlockAt(0).addFirst(call);
    }
  }
}
