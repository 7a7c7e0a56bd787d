package tanklab.instrument;

import java.util.List;
import java.util.Map;
import org.teavm.model.ClassReaderSource;

/** The passes over a robot's classes before they are linked. */
public final class Instrumenter {
  private Instrumenter() {}

  public static Instrumented instrument(
      Map<String, byte[]> classes, String main, ClassReaderSource library) {
    return new Instrumented(classes, List.of());
  }
}
