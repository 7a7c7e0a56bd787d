package tanklab.compiler;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;

/** What source is compiled against: the real API of one release of Java, and the game's. */
public final class Signatures implements INameEnvironment {
  /** Folders of the archive. */
  public static final String JAVA_8 = "@8/", NEWER_JAVA = "@newer/", GAME = "@game/";

  private final Map<String, byte[]> files = new HashMap<>();
  private final Map<String, ClassFileReader> parsed = new HashMap<>();
  private final Set<String> packages = new HashSet<>();

  Signatures(Map<String, byte[]> archive, String release) {
    archive.forEach((path, content) -> {
      if (path.startsWith(release) || path.startsWith(GAME)) {
        String name = path.substring(path.indexOf('/') + 1, path.length() - ".class".length());
        files.put(name, content);
        int end = name.lastIndexOf('/');
        while (end > 0 && packages.add(name.substring(0, end))) {
          end = name.lastIndexOf('/', end - 1);
        }
      }
    });
  }

  @Override
  public NameEnvironmentAnswer findType(char[][] name) {
    return find(new String(CharOperation.concatWith(name, '/')));
  }

  @Override
  public NameEnvironmentAnswer findType(char[] name, char[][] packageName) {
    return find(new String(CharOperation.concatWith(packageName, name, '/')));
  }

  private NameEnvironmentAnswer find(String name) {
    return files.containsKey(name)
        ? new NameEnvironmentAnswer(parsed.computeIfAbsent(name, this::parse), null)
        : null;
  }

  private ClassFileReader parse(String name) {
    try {
      return new ClassFileReader(files.get(name), name.toCharArray());
    } catch (ClassFormatException e) {
      throw new IllegalStateException(name, e);
    }
  }

  @Override
  public boolean isPackage(char[][] parent, char[] name) {
    return packages.contains(new String(CharOperation.concatWith(parent, name, '/')));
  }

  @Override
  public void cleanup() {}
}
