package tanklab.instrument;

import java.util.Map;

/**
 * A robot's classes by path, ready to link.
 *
 * @param methods a line for each class: its name, its file and its methods, parted by tabs
 */
public record Instrumented(Map<String, byte[]> classes, String methods) {}
