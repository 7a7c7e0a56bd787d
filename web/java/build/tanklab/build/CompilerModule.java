package tanklab.build;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.FieldNode;
import tanklab.compiler.Entry;
import tanklab.compiler.Linker;

/** Links ECJ, TeaVM and our own compiler into one WebAssembly module. */
public final class CompilerModule {
  private static final String ECJ = "org/eclipse/jdt/internal/compiler/";

  private CompilerModule() {}

  /** @param args the folder of jars, that of the compiler's classes, and the file to write */
  public static void main(String[] args) throws IOException {
    var files = new TreeMap<String, byte[]>();
    try (var jars = Files.list(Path.of(args[0]))) {
      for (Path jar : jars.sorted().toList()) {
        files.putAll(ClassFiles.inJar(jar, path -> !path.startsWith("META-INF/")));
      }
    }
    Patcher.overlay(files, ClassFiles.inFolder(Path.of(args[1]), it -> it.endsWith(".class")));
    fillMessages(files);
    var linked =
        new Linker(files, Linker.Effort.THOROUGH).link(Entry.class.getName(), Map.of(), List.of());
    if (!linked.missing().isEmpty()) {
      throw new IllegalStateException("The compiler lacks " + linked.missing());
    }
    ClassFiles.writeCompressed(Path.of(args[2]), linked.wasm());
  }

  /** ECJ would set these fields by reflection. */
  private static void fillMessages(Map<String, byte[]> files) throws IOException {
    var messages = new Properties();
    messages.load(new ByteArrayInputStream(files.get(ECJ + "messages.properties")));
    ClassNode type = ClassFiles.parse(files.get(ECJ + "util/Messages.class"));
    for (FieldNode field : type.fields) {
      if (field.desc.equals("Ljava/lang/String;") && field.value == null) {
        field.value = messages.getOrDefault(field.name, field.name);
      }
    }
    files.put(type.name + ".class", ClassFiles.write(type));
  }
}
