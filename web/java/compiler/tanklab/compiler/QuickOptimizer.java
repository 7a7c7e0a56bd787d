package tanklab.compiler;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.teavm.cache.CacheStatus;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ProgramCache;
import org.teavm.model.optimization.ArrayUnwrapMotion;
import org.teavm.model.optimization.ClassInitElimination;
import org.teavm.model.optimization.GlobalValueNumbering;
import org.teavm.model.optimization.MethodOptimization;
import org.teavm.model.optimization.MethodOptimizationContext;
import org.teavm.model.optimization.RedundantJumpElimination;
import org.teavm.model.optimization.RedundantPhiElimination;
import org.teavm.model.optimization.UnreachableBasicBlockElimination;
import org.teavm.model.optimization.UnusedVariableElimination;
import org.teavm.model.util.ProgramUtils;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMTarget;

/**
 * Gives some classes only TeaVM's cheap passes. The rest take half of a link's time, and a browser
 * does much the same to code that turns out to be hot. It poses as a cache of optimised methods,
 * since TeaVM has no setting for this.
 */
record QuickOptimizer(TeaVM vm, TeaVMTarget target, Predicate<String> isQuick)
    implements ProgramCache, CacheStatus {
  @Override
  public boolean isStaleClass(String name) {
    return false;
  }

  @Override
  public boolean isStaleMethod(MethodReference method) {
    return false;
  }

  @Override
  public Program get(MethodReference reference, CacheStatus status) {
    if (!isQuick.test(reference.getClassName())) {
      return null;
    }
    var context = new Context(vm,
        vm.getWrittenClasses().get(reference.getClassName()).getMethod(reference.getDescriptor()));
    Program program = ProgramUtils.copy(context.getMethod().getProgram());
    target.beforeOptimizations(program, context.getMethod());
    for (boolean changed = program.basicBlockCount() > 0; changed;) {
      changed = false;
      for (MethodOptimization pass : passes()) {
        changed |= pass.optimize(context, program);
      }
    }
    return program;
  }

  @Override
  public void store(MethodReference method, Program program, Supplier<String[]> dependencies) {}

  private static List<MethodOptimization> passes() {
    return List.of(new RedundantJumpElimination(), new ArrayUnwrapMotion(),
        new GlobalValueNumbering(false), new ClassInitElimination(),
        new UnreachableBasicBlockElimination(), new UnusedVariableElimination(),
        new RedundantPhiElimination());
  }

  private record Context(TeaVM vm, MethodReader getMethod) implements MethodOptimizationContext {
    @Override
    public DependencyInfo getDependencyInfo() {
      return vm.getDependencyInfo();
    }

    @Override
    public ClassReaderSource getClassSource() {
      return vm.getDependencyClassSource();
    }

    @Override
    public ClassHierarchy getHierarchy() {
      return new ClassHierarchy(getClassSource());
    }
  }
}
