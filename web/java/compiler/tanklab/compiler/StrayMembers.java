package tanklab.compiler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblem;
import org.eclipse.jdt.internal.compiler.problem.ProblemSeverities;
import org.eclipse.jdt.internal.compiler.util.Util;

/**
 * Beginners often write a method after the end of their class. ECJ takes that for a program with no
 * class, as Java 25 allows, and its errors then make no sense.
 */
final class StrayMembers {
  private static final String MESSAGE =
      "This is outside the class. Move it inside, or remove a } that ends the class too early.";

  private StrayMembers() {}

  static Optional<CategorizedProblem> firstIn(CompilationUnitDeclaration unit) {
    var members = new ArrayList<ASTNode>();
    if (unit.types != null && !unit.compilationResult.hasSyntaxError) {
      for (TypeDeclaration type : unit.types) {
        if (type.isImplicitType()) {
          members.addAll(type.fields == null ? List.of() : List.of(type.fields));
          members.addAll(List.of(type.methods)
                  .stream()
                  .filter(it -> !it.isDefaultConstructor() && !it.isClinit())
                  .toList());
        }
      }
    }
    int[] ends = unit.compilationResult.getLineSeparatorPositions();
    return members.stream()
        .min(Comparator.comparingInt(it -> it.sourceStart))
        .map(it
            -> new DefaultProblem(unit.getFileName(), MESSAGE, 0, null, ProblemSeverities.Error,
                it.sourceStart, it.sourceEnd,
                Util.getLineNumber(it.sourceStart, ends, 0, ends.length - 1), 0));
  }
}
