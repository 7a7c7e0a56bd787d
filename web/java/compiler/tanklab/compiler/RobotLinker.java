package tanklab.compiler;

import java.util.List;
import java.util.Map;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import tanklab.instrument.Instrumented;
import tanklab.instrument.Instrumenter;

/** Makes a robot's module from its classes. */
public final class RobotLinker {
  private static final String ENTRY = "tanklab.peer.Entry";

  public record Linked(byte[] wasm, List<String> missing) {}

  private final Linker linker;

  public RobotLinker(Map<String, byte[]> library) { linker = new Linker(library); }

  public Linked link(Map<String, byte[]> classes, String main) {
    Instrumented robot = Instrumenter.instrument(classes, main, linker.library());
    byte[] wasm = linker.link(
        ENTRY, robot.classes(), List.of((type, context) -> construct(main, type, context)));
    return new Linked(wasm, robot.missing());
  }

  /** Gives the entry's `newRobot()` its body. */
  private static void construct(
      String main, ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(ENTRY)) {
      MethodHolder method = type.getMethod(new MethodDescriptor("newRobot", Object.class));
      method.getModifiers().remove(ElementModifier.NATIVE);
      ProgramEmitter.create(method, context.getHierarchy()).construct(main).returnValue();
    }
  }
}
