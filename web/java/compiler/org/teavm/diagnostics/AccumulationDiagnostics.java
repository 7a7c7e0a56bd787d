package org.teavm.diagnostics;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.CallLocation;

/**
 * Takes the place of TeaVM's class of this name. TeaVM turns the use of a missing class or member
 * into a throw, as a JVM would, and then gives up the link for it. Here that is not severe.
 */
public class AccumulationDiagnostics implements Diagnostics, ProblemProvider {
  private final List<Problem> problems = new ArrayList<>();

  private static boolean isMissing(Problem problem) {
    return problem.getText().endsWith("0}} was not found")
        || problem.getText().endsWith("0}} is not supported on current target");
  }

  @Override
  public void error(CallLocation location, String text, Object... parts) {
    problems.add(new Problem(ProblemSeverity.ERROR, location, text, parts));
  }

  @Override
  public void warning(CallLocation location, String text, Object... parts) {
    problems.add(new Problem(ProblemSeverity.WARNING, location, text, parts));
  }

  @Override
  public List<Problem> getProblems() {
    return problems;
  }

  @Override
  public List<Problem> getSevereProblems() {
    return problems.stream()
        .filter(it -> it.getSeverity() == ProblemSeverity.ERROR && !isMissing(it))
        .toList();
  }
}
