package tanklab.build;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.teavm.asm.Opcodes;
import org.teavm.asm.commons.ClassRemapper;
import org.teavm.asm.commons.Remapper;
import org.teavm.asm.commons.SimpleRemapper;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.AnnotationNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.FieldNode;
import org.teavm.asm.tree.MethodInsnNode;
import org.teavm.asm.tree.MethodNode;
import tanklab.compiler.Classes;

/** Lays our own classes over other people's, and merges each {@link Patch} into its target. */
final class Patcher {
  private static final Remapper JAVA_NAMES = new Remapper(Opcodes.ASM9) {
    @Override
    public String map(String name) {
      return Classes.javaName(name);
    }
  };

  private Patcher() {}

  static void overlay(Map<String, byte[]> files, Map<String, byte[]> own) {
    var nodes = new TreeMap<String, ClassNode>();
    var targets = new TreeMap<String, String>();
    var renames = new HashMap<String, String>();
    own.forEach((path, content) -> {
      ClassNode node = ClassFiles.parse(content);
      nodes.put(node.name, node);
      String replaced = valueOf(node.invisibleAnnotations, "Ltanklab/build/Replace;");
      if (replaced != null) {
        renames.put(node.name, replaced.replace('.', '/'));
        files.remove(Classes.pathOf(renames.get(node.name), files));
      }
      String target = valueOf(node.invisibleAnnotations, "Ltanklab/build/Patch;");
      if (target != null) {
        targets.put(node.name, target.replace('.', '/'));
        renames.put(node.name, target.replace('.', '/'));
        for (MethodNode method : node.methods) {
          if (method.name.startsWith("lambda$")) {
            renames.put(node.name + "." + method.name + method.desc, unique(method.name, node));
          }
        }
      }
    });
    nodes.replaceAll((name, node) -> {
      var renamed = new ClassNode();
      node.accept(new ClassRemapper(renamed, new SimpleRemapper(Opcodes.ASM9, renames)));
      if (!targets.containsKey(name)) {
        files.put(renamed.name + ".class", ClassFiles.write(renamed));
      }
      return renamed;
    });
    targets.forEach((patch, target) -> {
      String path = Classes.pathOf(target, files);
      if (!files.containsKey(path)) {
        throw new IllegalStateException(patch + " patches " + target + ", which is not there");
      }
      ClassNode node = ClassFiles.parse(files.get(path));
      merge(nodes.get(patch), patch, node);
      files.put(path, ClassFiles.write(node));
    });
  }

  private static String unique(String name, ClassNode patch) {
    return name + "$" + patch.name.substring(patch.name.lastIndexOf('/') + 1);
  }

  private static void merge(ClassNode patch, String patchName, ClassNode target) {
    for (String type : patch.interfaces) {
      if (target.interfaces.stream().noneMatch(it -> Classes.javaName(it).equals(type))) {
        target.interfaces.add(type);
      }
    }
    for (FieldNode field : patch.fields) {
      if (target.fields.stream().noneMatch(it -> it.name.equals(field.name))) {
        target.fields.add(field);
      }
    }
    for (MethodNode method : patch.methods) {
      String signature = signatureOf(method);
      boolean standsIn = (method.access & Opcodes.ACC_NATIVE) != 0
          && method.visibleAnnotations == null && method.invisibleAnnotations == null;
      if (standsIn || signature.equals("<init>()V")) {
        continue;
      }
      MethodNode old = target.methods.stream()
                           .filter(it -> signatureOf(it).equals(signature))
                           .findAny()
                           .orElse(null);
      if (old != null && method.name.equals("<clinit>")) {
        method.name = "initialize$" + patchName.replace('/', '$');
        callBeforeReturning(old, patch.name, method.name);
      } else {
        target.methods.remove(old);
      }
      target.methods.add(method);
    }
  }

  private static void callBeforeReturning(MethodNode caller, String owner, String name) {
    for (AbstractInsnNode step : caller.instructions.toArray()) {
      if (step.getOpcode() == Opcodes.RETURN) {
        caller.instructions.insertBefore(
            step, new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, "()V"));
      }
    }
  }

  /** As it will be once TeaVM has renamed its library. */
  private static String signatureOf(MethodNode method) {
    String rename = "Lorg/teavm/interop/Rename;";
    String name = valueOf(method.visibleAnnotations, rename);
    name = name != null ? name : valueOf(method.invisibleAnnotations, rename);
    return (name != null ? name : method.name) + JAVA_NAMES.mapMethodDesc(method.desc);
  }

  private static String valueOf(List<AnnotationNode> annotations, String type) {
    return annotations == null ? null
                               : annotations.stream()
                                     .filter(it -> it.desc.equals(type))
                                     .map(it -> (String) it.values.get(1))
                                     .findAny()
                                     .orElse(null);
  }
}
