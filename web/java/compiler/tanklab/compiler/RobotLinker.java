package tanklab.compiler;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import tanklab.compiler.Linker.Linked;
import tanklab.instrument.Instrumented;
import tanklab.instrument.Instrumenter;
import tanklab.instrument.Sizes;

/** Makes a robot's module from its classes. */
public final class RobotLinker {
  private static final String ENTRY = "tanklab.peer.Entry";
  private static final String CALL_STACK = "tanklab.peer.CallStack";

  private final Map<String, byte[]> library;
  private final Linker linker;

  public RobotLinker(Map<String, byte[]> library) { this(library, Linker.Effort.QUICK); }

  public RobotLinker(Map<String, byte[]> library, Linker.Effort effort) {
    this.library = library;
    linker = new Linker(library, effort);
  }

  public Linked link(Map<String, byte[]> classes, String main) {
    return link(classes, List.of(main), code -> code.construct(main).returnValue());
  }

  /** @param newRobot writes the body of the entry's method of that name */
  public Linked link(
      Map<String, byte[]> classes, List<String> mains, Consumer<ProgramEmitter> newRobot) {
    var sizes = new Sizes(
        name -> library.getOrDefault(Classes.pathOf(name, library), classes.get(name + ".class")));
    Instrumented robot = Instrumenter.instrument(classes, mains, linker.library(), sizes);
    return linker.link(ENTRY, robot.classes(),
        List.of(bodyOf(ENTRY, new MethodDescriptor("newRobot", Object.class), newRobot),
            bodyOf(CALL_STACK, new MethodDescriptor("methods", String.class),
                code -> code.constant(robot.methods()).returnValue())));
  }

  private static ClassHolderTransformer bodyOf(
      String owner, MethodDescriptor name, Consumer<ProgramEmitter> body) {
    return (type, context) -> {
      if (type.getName().equals(owner)) {
        MethodHolder method = type.getMethod(name);
        method.getModifiers().remove(ElementModifier.NATIVE);
        body.accept(ProgramEmitter.create(method, context.getHierarchy()));
      }
    };
  }
}
