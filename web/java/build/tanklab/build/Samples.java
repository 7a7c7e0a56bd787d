package tanklab.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.teavm.interop.Import;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import tanklab.compiler.Linker.Effort;
import tanklab.compiler.Pack;
import tanklab.compiler.RobotLinker;

/**
 * Links the game's samples into one module, since they are far smaller than the peer that each
 * would need. It packs that with their source, in the order of their numbers.
 */
public final class Samples {
  /** The number of the sample that the module is to play. */
  static final class Choice {
    @Import(module = "sample", name = "number") static native int number();
  }

  private Samples() {}

  /** @param args the folder of jars, the class archive, and the file to write */
  public static void main(String[] args) throws IOException {
    Path jar = Path.of(args[0], "robocode.samples.jar");
    // The interactive ones wait for keys.
    String wanted = "sample/(?!Interactive).*\\.";
    var files = new TreeMap<>(ClassFiles.inJar(jar, path -> path.matches(wanted + "java")));
    var names = new ArrayList<String>();
    files.keySet().forEach(path -> names.add(path.replace(".java", "").replace('/', '.')));

    var archive = ClassArchive.read(Path.of(args[1]));
    String choice = Choice.class.getName().replace('.', '/') + ".class";
    try (var in = Samples.class.getResourceAsStream("/" + choice)) {
      archive.put(choice, in.readAllBytes());
    }
    var classes = ClassFiles.inJar(jar, path -> path.matches(wanted + "class"));
    var linked = new RobotLinker(archive, Effort.OPTIMISED)
                     .link(classes, names, code -> choose(names, code));
    files.put("wasm", linked.wasm());
    files.put("missing", String.join("\n", linked.missing()).getBytes(UTF_8));
    ClassFiles.writeCompressed(Path.of(args[2]), Pack.write(files));
  }

  private static void choose(List<String> names, ProgramEmitter code) {
    ValueEmitter number = code.invoke(Choice.class.getName(), "number", ValueType.INTEGER);
    for (String name : names) {
      code.when(number.isEqualTo(code.constant(names.indexOf(name))))
          .thenDo(() -> code.construct(name).returnValue());
    }
    code.construct(IllegalArgumentException.class).raise();
  }
}
