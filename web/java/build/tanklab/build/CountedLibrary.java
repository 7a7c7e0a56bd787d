package tanklab.build;

import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.MethodNode;
import tanklab.compiler.Classes;
import tanklab.instrument.Counting;
import tanklab.instrument.Sizes;

/** Makes the library spend the robot's budget too, so that no call into it can last for ever. */
final class CountedLibrary {
  private static final Predicate<String> COUNTED =
      Pattern
          .compile("(org/teavm/classlib/java|org/threeten|com/jcraft|java|jdk|sun|robocode|net/sf"
              + "|tanklab)/.*\\.class")
          .asMatchPredicate();

  /** These do the counting, only look on, or are part of TeaVM's own machinery. */
  private static final Predicate<String> EXEMPT =
      Pattern
          .compile("tanklab/peer/(Budget.*|CallStack|Division|debug/.*)\\.class"
              + "|org/teavm/classlib/java/lang/(TObject|TClass)(\\$.*)?\\.class")
          .asMatchPredicate();

  private static final int MATCH_STEPS = 30;

  private CountedLibrary() {}

  static void count(Map<String, byte[]> files) {
    var counting = Counting.ofLibrary(new Sizes(name -> files.get(Classes.pathOf(name, files))));
    files.replaceAll(
        (path, content)
            -> COUNTED.test(path) && !EXEMPT.test(path) ? counted(content, counting) : content);
  }

  private static byte[] counted(byte[] content, Counting counting) {
    ClassNode type = ClassFiles.parse(content);
    for (MethodNode method : type.methods) {
      counting.count(method);
      // A regular expression backtracks by recursion.
      if (type.name.contains("/regex/") && method.name.equals("matches")) {
        Counting.onEntry(method, MATCH_STEPS);
      }
    }
    return ClassFiles.write(type);
  }
}
