package tanklab.compiler;

import java.util.ArrayList;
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
  private static final String DEBUG = "tanklab.peer.debug.";

  private final Map<String, byte[]> library;
  private final Linker linker;

  public RobotLinker(Map<String, byte[]> library) { this(library, Linker.Effort.QUICK); }

  public RobotLinker(Map<String, byte[]> library, Linker.Effort effort) {
    this.library = library;
    linker = new Linker(library, effort);
  }

  public Linked link(Map<String, byte[]> classes, String main) {
    return link(classes, List.of(main), constructing(main));
  }

  /** @param newRobot writes the body of the entry's method of that name */
  public Linked link(
      Map<String, byte[]> classes, List<String> mains, Consumer<ProgramEmitter> newRobot) {
    return link(instrument(classes, mains, false), newRobot, List.of());
  }

  public record Debuggable(Linked linked, Instrumented robot) {}

  /** A module that plays as the usual one does, and tells what it is doing. */
  public Debuggable linkForDebugger(Map<String, byte[]> classes, String main) {
    Instrumented robot = instrument(classes, List.of(main), true);
    // It is abstract only to javac, which does not know that the methods it leaves out are empty.
    ClassHolderTransformer concreteCanvas = (type, context) -> {
      if (type.getName().equals(DEBUG + "Canvas")) {
        type.getModifiers().remove(ElementModifier.ABSTRACT);
      }
    };
    var debugging = List.of(new DebugHooks(linker.library().get(DEBUG + "Hooks")), concreteCanvas,
        bodyOf(DEBUG + "Debugger", new MethodDescriptor("newCanvas", Object.class),
            code -> code.construct(DEBUG + "Canvas").returnValue()),
        bodyOf(DEBUG + "Statics", new MethodDescriptor("showEach", void.class),
            code -> code.invoke(Instrumented.OWN_STATICS, "show").exit()));
    return new Debuggable(link(robot, constructing(main), debugging), robot);
  }

  private Instrumented instrument(
      Map<String, byte[]> classes, List<String> mains, boolean forDebugger) {
    var sizes = new Sizes(
        name -> library.getOrDefault(Classes.pathOf(name, library), classes.get(name + ".class")));
    return Instrumenter.instrument(classes, mains, linker.library(), sizes, forDebugger);
  }

  private Linked link(
      Instrumented robot, Consumer<ProgramEmitter> newRobot, List<ClassHolderTransformer> more) {
    var transformers = new ArrayList<>(more);
    transformers.add(bodyOf(ENTRY, new MethodDescriptor("newRobot", Object.class), newRobot));
    transformers.add(bodyOf(CALL_STACK, new MethodDescriptor("methods", String.class),
        code -> code.constant(robot.methods()).returnValue()));
    return linker.link(ENTRY, robot.classes(), transformers);
  }

  private static Consumer<ProgramEmitter> constructing(String main) {
    return code -> code.construct(main).returnValue();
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
