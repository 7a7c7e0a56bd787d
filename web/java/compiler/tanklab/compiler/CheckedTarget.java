package tanklab.compiler;

import java.util.function.Predicate;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;

/**
 * Makes a null or a bad index a Java exception, and not a trap, in the classes that need that.
 * TeaVM looks for the interface on this very class.
 */
final class CheckedTarget extends WasmGCTarget implements TeaVMWasmGCHost {
  private final Predicate<String> isChecked;

  CheckedTarget(Predicate<String> isChecked) {
    this.isChecked = isChecked;
    setStrict(true);
  }

  @Override
  public void beforeInlining(Program program, MethodReader method) {
    if (isChecked.test(method.getOwnerName())) {
      super.beforeInlining(program, method);
    }
  }

  @Override
  public void beforeOptimizations(Program program, MethodReader method) {
    if (isChecked.test(method.getOwnerName())) {
      super.beforeOptimizations(program, method);
    }
  }
}
