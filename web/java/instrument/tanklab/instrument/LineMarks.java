package tanklab.instrument;

import static org.teavm.asm.Opcodes.*;

import java.util.LinkedHashMap;
import java.util.Map;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.LdcInsnNode;
import org.teavm.asm.tree.LineNumberNode;
import org.teavm.asm.tree.MethodNode;

/** For the debugger: makes each line of a robot tell `Lines` that it runs. */
final class LineMarks {
  /** The marks might not fit in a longer one. */
  private static final int LONG_METHOD = 12_000;

  private final Map<String, Integer> numbers = new LinkedHashMap<>();

  void mark(MethodNode method, String path) {
    // The compiler gives the methods that it makes up the line of something else.
    boolean isMadeUp = (method.access & ACC_SYNTHETIC) != 0 && !method.name.startsWith("lambda$");
    if (isMadeUp || method.instructions.size() > LONG_METHOD) {
      return;
    }
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof LineNumberNode start) {
        String place = path + "\t" + start.line;
        numbers.putIfAbsent(place, numbers.size());
        method.instructions.insert(start,
            Code.of(new LdcInsnNode(numbers.get(place)),
                Code.call(Code.DEBUG + "Lines", "run", "(I)V")));
      }
    }
    method.maxStack++;
  }

  /** As {@link Instrumented#lines} has it */
  String table() { return String.join("\n", numbers.keySet()); }
}
