package tanklab.compiler;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/**
 * Makes the library's methods that are written in JavaScript throw. TeaVM's bridge to JavaScript is
 * never installed, so a module holds no script and reaches only the functions that it imports.
 */
final class WithoutJavaScript implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (method.hasModifier(ElementModifier.NATIVE) && isScript(method)) {
        method.getModifiers().remove(ElementModifier.NATIVE);
        var code = ProgramEmitter.create(method, context.getHierarchy());
        String message = "Tanklab lacks " + type.getName() + "." + method.getName();
        code.construct(UnsupportedOperationException.class, code.constant(message)).raise();
      }
    }
  }

  private static boolean isScript(MethodHolder method) {
    return (method.getOwnerName().startsWith("org.teavm.jso.") || has(method, "jso.JSBody"))
        && !has(method, "interop.Import") && !has(method, "interop.Intrinsified");
  }

  private static boolean has(MethodHolder method, String annotation) {
    return method.getAnnotations().get("org.teavm." + annotation) != null;
  }
}
