package tanklab.instrument;

import java.util.List;
import java.util.Map;

/** A robot's classes by path, ready to link, and what they name that the library lacks. */
public record Instrumented(Map<String, byte[]> classes, List<String> missing) {}
