package tanklab.compiler;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.model.ClassHolderTransformer;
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

  public RobotLinker(Map<String, byte[]> library) {
    linker = new Linker(library, Linker.Effort.QUICK);
  }

  public Linked link(Map<String, byte[]> classes, String main) {
    return link(classes, main, code -> code.construct(main).returnValue());
  }

  /** @param newRobot writes the body of the entry's method of that name */
  public Linked link(Map<String, byte[]> classes, String main, Consumer<ProgramEmitter> newRobot) {
    Instrumented robot = Instrumenter.instrument(classes, main, linker.library());
    ClassHolderTransformer entry = (type, context) -> {
      if (type.getName().equals(ENTRY)) {
        MethodHolder method = type.getMethod(new MethodDescriptor("newRobot", Object.class));
        method.getModifiers().remove(ElementModifier.NATIVE);
        newRobot.accept(ProgramEmitter.create(method, context.getHierarchy()));
      }
    };
    return new Linked(linker.link(ENTRY, robot.classes(), List.of(entry)), robot.missing());
  }
}
