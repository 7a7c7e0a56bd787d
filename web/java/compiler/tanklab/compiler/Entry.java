package tanklab.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.teavm.interop.Export;
import org.teavm.interop.Import;
import tanklab.instrument.Refusal;

/** The compiler module's exports. Each reads a pack and writes one. See web/robots/compiler.ts. */
public final class Entry {
  private static Map<String, byte[]> archive;
  private static SourceCompiler compiler;
  private static RobotLinker linker;

  private Entry() {}

  @Import(module = "tanklab", name = "read") private static native int read();

  @Import(module = "tanklab", name = "write") private static native void write(int word);

  /** Takes the class archive. */
  @Export(name = "load")
  public static void load() {
    archive = Pack.read(Entry::read);
    compiler = new SourceCompiler(archive);
    linker = new RobotLinker(archive);
    answer(Map.of());
  }

  /** Takes source files. Gives class files, and each problem's fields on lines of their own. */
  @Export(name = "compile")
  public static void compile() {
    var answer = new LinkedHashMap<String, byte[]>();
    try {
      var compiled = compiler.compile(Pack.read(Entry::read));
      answer.putAll(compiled.classes());
      for (CategorizedProblem problem : compiled.problems()) {
        answer.put("problem " + answer.size(), fieldsOf(problem).getBytes(UTF_8));
      }
    } catch (RuntimeException | Error fault) {
      answer.put("fault", fault.toString().getBytes(UTF_8));
    }
    answer(answer);
  }

  /**
   * Takes class files and `main`. Gives `wasm` and `missing`, or why not. With `debug`, the module
   * is for the debugger, and comes with the `methods` and `lines` that it tells of by number.
   */
  @Export(name = "link")
  public static void link() {
    var answer = new LinkedHashMap<String, byte[]>();
    try {
      var classes = Pack.read(Entry::read);
      String main = new String(classes.remove("main"), UTF_8);
      Linker.Linked linked;
      if (classes.remove("debug") == null) {
        linked = linker.link(classes, main);
      } else {
        var debuggable = linker.linkForDebugger(classes, main);
        linked = debuggable.linked();
        answer.put("methods", debuggable.robot().methods().getBytes(UTF_8));
        answer.put("lines", debuggable.robot().lines().getBytes(UTF_8));
      }
      answer.put("wasm", linked.wasm());
      answer.put("missing", String.join("\n", linked.missing()).getBytes(UTF_8));
    } catch (Refusal refusal) {
      answer.put("refusal", refusal.getMessage().getBytes(UTF_8));
    } catch (Linker.Failure failure) {
      answer.put("failure", failure.getMessage().getBytes(UTF_8));
    } catch (RuntimeException | Error fault) {
      answer.put("fault", fault.toString().getBytes(UTF_8));
    }
    answer(answer);
  }

  /** ECJ's tables and messages travel in the archive. */
  public static InputStream resource(String path) {
    byte[] content = archive.get(path);
    return content == null ? null : new ByteArrayInputStream(content);
  }

  private static String fieldsOf(CategorizedProblem problem) {
    return problem.getSourceLineNumber() + "\n" + problem.getSourceStart() + "\n"
        + (problem.getSourceEnd() + 1) + "\n" + (problem.isError() ? "error" : "warning") + "\n"
        + new String(problem.getOriginatingFileName()) + "\n" + problem.getMessage();
  }

  private static void answer(Map<String, byte[]> files) {
    byte[] pack = Pack.write(files);
    for (int i = 0; i < pack.length; i += 4) {
      write(
          pack[i] & 255 | (pack[i + 1] & 255) << 8 | (pack[i + 2] & 255) << 16 | pack[i + 3] << 24);
    }
  }
}
