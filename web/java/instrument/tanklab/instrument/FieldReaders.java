package tanklab.instrument;

import static org.teavm.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.teavm.asm.Label;
import org.teavm.asm.Type;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.FieldNode;
import org.teavm.asm.tree.LdcInsnNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.model.ClassReaderSource;

/** For the debugger, which has no reflection: gives each class methods that show its fields. */
final class FieldReaders {
  private static final String VALUES = Code.DEBUG + "Values";
  private static final String STATICS = Code.DEBUG + "Statics";
  private static final String SHOW_FIELDS = "showFieldsToDebugger";
  private static final String SHOW_STATICS = "showStaticsToDebugger";
  private static final int MOST_FIELDS = 300;
  private static final int MOST_CLASSES = 1000;

  private final Map<String, ClassNode> classes = new LinkedHashMap<>();
  private final ClassReaderSource library;
  /** The classes that have a static initialiser. `Statics` knows each by its place here. */
  private final List<ClassNode> initialised = new ArrayList<>();

  FieldReaders(Collection<ClassNode> types, ClassReaderSource library) {
    this.library = library;
    for (ClassNode type : types) {
      classes.put(type.name, type);
      if (initialiserOf(type) != null) {
        initialised.add(type);
      }
    }
  }

  void addTo(ClassNode type) {
    MethodNode initialiser = initialiserOf(type);
    if (initialiser != null) {
      initialiser.instructions.insert(Code.of(
          new LdcInsnNode(initialised.indexOf(type)), Code.call(STATICS, "initialise", "(I)V")));
      initialiser.maxStack++;
    }
    if ((type.access & ACC_INTERFACE) == 0) {
      type.interfaces.add(Code.DEBUG + "HasFields");
      type.methods.removeIf(it -> it.name.equals(SHOW_FIELDS) || it.name.equals(SHOW_STATICS));
      type.methods.add(reader(type, SHOW_FIELDS, 0));
      type.methods.add(reader(type, SHOW_STATICS, ACC_STATIC));
    }
  }

  /** A class whose `show` goes through the static fields: first the robot's, then the rest. */
  ClassNode staticsOf(String main) {
    var ofRobot = new ArrayList<ClassNode>();
    for (var type = classes.get(main); type != null; type = classes.get(type.superName)) {
      ofRobot.add(type);
    }
    var all = new LinkedHashSet<>(ofRobot);
    all.addAll(classes.values());
    all.removeIf(it -> (it.access & ACC_INTERFACE) != 0 || fieldsOf(it, ACC_STATIC).isEmpty());

    var show = new MethodNode(ACC_PUBLIC | ACC_STATIC, "show", "()V", null, null);
    for (ClassNode type : new ArrayList<>(all).subList(0, Math.min(all.size(), MOST_CLASSES))) {
      var next = new Label();
      show.visitLdcInsn(type.name.replace('/', '.'));
      show.visitLdcInsn(initialiserFor(type));
      show.visitInsn(ofRobot.contains(type) ? ICONST_1 : ICONST_0);
      show.visitMethodInsn(INVOKESTATIC, STATICS, "begin", "(Ljava/lang/String;IZ)Z", false);
      show.visitJumpInsn(IFEQ, next);
      show.visitMethodInsn(INVOKESTATIC, type.name, SHOW_STATICS, "()V", false);
      show.visitLabel(next);
    }
    show.visitInsn(RETURN);
    show.maxStack = 3;
    var statics = new ClassNode();
    statics.visit(V1_6, ACC_PUBLIC, Instrumented.OWN_STATICS.replace('.', '/'), null,
        "java/lang/Object", null);
    statics.methods.add(show);
    return statics;
  }

  /** The one that reading a static field would run, if it had not run yet. It is -1 for none. */
  private int initialiserFor(ClassNode type) {
    return type == null              ? -1
        : initialised.contains(type) ? initialised.indexOf(type)
                                     : initialiserFor(classes.get(type.superName));
  }

  private static MethodNode initialiserOf(ClassNode type) {
    for (MethodNode method : type.methods) {
      if (method.name.equals("<clinit>")) {
        return method;
      }
    }
    return null;
  }

  /** @param kind `ACC_STATIC` or 0 */
  private MethodNode reader(ClassNode type, String name, int kind) {
    var method = new MethodNode(ACC_PUBLIC | kind, name, "()V", null, null);
    for (FieldNode field : fieldsOf(type, kind)) {
      method.visitLdcInsn(field.name);
      if (kind == 0) {
        method.visitVarInsn(ALOAD, 0);
      }
      method.visitFieldInsn(kind == 0 ? GETFIELD : GETSTATIC, type.name, field.name, field.desc);
      String value = switch (field.desc.charAt(0)) {
        case 'L', '[' -> "Ljava/lang/Object;";
        case 'B', 'S' -> "I";
        default -> field.desc;
      };
      method.visitMethodInsn(
          INVOKESTATIC, VALUES, "field", "(Ljava/lang/String;" + value + ")V", false);
    }
    if (kind == 0 && classes.containsKey(type.superName)) {
      method.visitVarInsn(ALOAD, 0);
      method.visitMethodInsn(INVOKESPECIAL, type.superName, name, "()V", false);
    }
    method.visitInsn(RETURN);
    method.maxStack = 3;
    method.maxLocals = 1;
    return method;
  }

  /** Constants come last, since they never change. */
  private List<FieldNode> fieldsOf(ClassNode type, int kind) {
    var fields = new ArrayList<FieldNode>();
    var constants = new ArrayList<FieldNode>();
    for (FieldNode field : type.fields) {
      if ((field.access & (ACC_STATIC | ACC_SYNTHETIC | ACC_ENUM)) == kind && exists(field.desc)) {
        (field.value == null ? fields : constants).add(field);
      }
    }
    fields.addAll(constants);
    return fields.subList(0, Math.min(fields.size(), MOST_FIELDS));
  }

  private boolean exists(String descriptor) {
    Type type = Type.getType(descriptor);
    Type item = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    return item.getSort() != Type.OBJECT || classes.containsKey(item.getInternalName())
        || library.get(item.getClassName()) != null;
  }
}
