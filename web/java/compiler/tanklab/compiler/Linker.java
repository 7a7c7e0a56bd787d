package tanklab.compiler;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeSet;
import org.teavm.classlib.impl.JCLPlugin;
import org.teavm.classlib.java.lang.ClassGenerator;
import org.teavm.classlib.java.lang.ObjectDependencyPlugin;
import org.teavm.classlib.java.lang.StringNativeDependency;
import org.teavm.classlib.java.lang.SystemDependencyPlugin;
import org.teavm.classlib.java.lang.reflect.ArrayDependencyPlugin;
import org.teavm.dependency.DependencyPlugin;
import org.teavm.dependency.PluggableDependency;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.diagnostics.ProblemSeverity;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ReferenceCache;
import org.teavm.platform.plugin.PlatformPlugin;
import org.teavm.platform.plugin.StringAmplifierDependencyPlugin;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Links classes with a library into a WebAssembly module. It builds robots, and itself. */
public final class Linker {
  /** TeaVM finds these by reflection, which it lacks once it is compiled. */
  private static final Map<String, DependencyPlugin> PLUGINS = Map.of("java.lang.Object",
      new ObjectDependencyPlugin(), "java.lang.Class", new ClassGenerator(), "java.lang.String",
      new StringNativeDependency(), "java.lang.System", new SystemDependencyPlugin(),
      "java.lang.reflect.Array", new ArrayDependencyPlugin(),
      "org.teavm.platform.plugin.StringAmplifier", new StringAmplifierDependencyPlugin());

  /** It saves a robot's stack on every tick, and has no use for checks. */
  private static final String FIBER = "org.teavm.runtime.Fiber";

  /** What TeaVM could not link, a line for each. */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    Failure(String message) { super(message); }
  }

  /** @param missing the classes and members whose use throws */
  public record Linked(byte[] wasm, List<String> missing) {}

  public enum Effort {
    /** The library is barely optimised, and functions have no names. */
    QUICK,
    /** The same with everything optimised, for robots that nobody waits for. */
    OPTIMISED,
    THOROUGH
  }

  private final Effort effort;
  private final ReferenceCache references = new ReferenceCache();
  private final Resources resources;
  private final Classes library;

  public Linker(Map<String, byte[]> library, Effort effort) {
    this.effort = effort;
    resources = new Resources(library);
    this.library = new Classes(library, references);
  }

  public ClassReaderSource library() { return library; }

  /** As in a JVM, a class of the library hides one of the same name in `classes`. */
  public Linked link(
      String entry, Map<String, byte[]> classes, List<ClassHolderTransformer> transformers) {
    var own = new Classes(classes, references);
    var target = new CheckedTarget(this::isChecked);
    target.setObfuscated(effort != Effort.THOROUGH && !Boolean.getBoolean("tanklab.names"));
    TeaVM vm = new TeaVMBuilder(target)
                   .setClassSource(name -> {
                     ClassReader type = library.get(name);
                     return type != null ? type : own.get(name);
                   })
                   .setResourceProvider(resources)
                   .setReferenceCache(references)
                   .setStrict(true)
                   .build();
    vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    var optimizer =
        new QuickOptimizer(vm, target, name -> effort == Effort.QUICK && library.get(name) != null);
    vm.setProgramCache(optimizer);
    vm.setCacheStatus(optimizer);
    vm.setEntryPoint(entry);
    install(vm);
    transformers.forEach(vm::add);

    var module = new ByteArrayOutputStream();
    vm.build(name -> module, "module.wasm");
    var problems = new ArrayList<String>();
    for (Problem problem : vm.getProblemProvider().getSevereProblems()) {
      problems.add(describe(problem));
    }
    if (!problems.isEmpty()) {
      throw new Failure(String.join("\n", problems));
    }
    var missing = new TreeSet<String>();
    for (Problem problem : vm.getProblemProvider().getProblems()) {
      // The library names much that it never uses.
      if (problem.getSeverity() == ProblemSeverity.ERROR
          && (effort == Effort.THOROUGH
              || own.get(problem.getLocation().getMethod().getClassName()) != null)) {
        missing.add(nameOf(problem.getParams()[0]));
      }
    }
    return new Linked(module.toByteArray(), List.copyOf(missing));
  }

  /** TeaVM's own code never catches the checks' exceptions, and links faster without them. */
  private boolean isChecked(String name) {
    if (effort != Effort.THOROUGH) {
      return !name.equals(FIBER);
    }
    return !name.startsWith("org.teavm.") || name.startsWith("org.teavm.asm.")
        || name.startsWith("org.teavm.classlib.");
  }

  private static String nameOf(Object member) {
    return member instanceof MethodReference method ? method.getClassName() + "." + method.getName()
                                                    : member.toString();
  }

  private void install(TeaVM vm) {
    var properties = new Properties();
    properties.setProperty("java.util.Locale.default", "en_US");
    properties.setProperty("java.util.Locale.available", "en_US");
    vm.setProperties(properties);
    new PlatformPlugin().install(vm);
    new JCLPlugin().install(vm);
    vm.add(new WithoutJavaScript());
    var implicit = new ImplicitExceptions();
    vm.add(implicit);
    vm.add(ImplicitExceptions.MARK, implicit);
    PLUGINS.forEach((owner, plugin) -> {
      for (MethodReader method : library.get(owner).getMethods()) {
        if (method.getAnnotations().get(PluggableDependency.class.getName()) != null) {
          vm.add(method.getReference(), plugin);
        }
      }
    });
  }

  private static String describe(Problem problem) {
    var text = new DefaultProblemTextConsumer();
    problem.render(text);
    var place = problem.getLocation();
    return text.getText() + (place == null ? "" : ", in " + place.getMethod());
  }
}
