package tanklab.peer.debug;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.RectangularShape;
import java.util.Collection;
import java.util.Map;

/** Shows a robot's fields, as deep and as long as a reader can use. It calls no `toString`. */
public final class Values {
  /** How many items of a list are shown, at each depth. Nothing deeper is opened. */
  private static final int[] MOST_ITEMS = {64, 16, 8, 4};
  /** In characters. Beyond these, a field still has its text, but is not opened. */
  private static final int ROOM_OF_FIELD = 6000;
  private static final int ROOM = 30_000;
  private static final String LEFT_OUT = "…";

  /** The objects that are being shown, the outermost first */
  private static final Object[] OPEN = new Object[MOST_ITEMS.length];
  private static Object robot;
  private static int depth;
  private static int start;
  private static int startOfField;

  private Values() {}

  static void begin(Object shown) {
    robot = shown;
    depth = 0;
    start = Text.written;
  }

  public static void field(String name, boolean value) {
    Text.value(name, value ? "true" : "false");
  }

  public static void field(String name, char value) { Text.value(name, "'" + value + "'"); }

  public static void field(String name, int value) { Text.value(name, Integer.toString(value)); }

  public static void field(String name, long value) { Text.value(name, Long.toString(value)); }

  public static void field(String name, float value) { field(name, (double) value); }

  public static void field(String name, double value) {
    Text.begin(name);
    Text.add(value);
    Text.end();
  }

  public static void field(String name, Object value) {
    if (depth == 0) {
      startOfField = Text.written;
    }
    Text.begin(name);
    if (addIfPlain(value)) {
      Text.end();
      return;
    }
    Items items = Items.of(value, depth < OPEN.length ? MOST_ITEMS[depth] : 0);
    Text.add(items == null ? typeOf(value) : items.describe(typeOf(value)));
    boolean isFilled =
        value instanceof HasFields || Events.hasParts(value) || (items != null && items.size() > 0);
    if (!isFilled) {
      Text.end();
    } else if (value == robot || isOpen(value)) {
      Text.add(value == robot ? " (this robot)" : " (shown above)");
      Text.end();
    } else if (depth == OPEN.length || !hasRoom()) {
      Text.add(" " + LEFT_OUT);
      Text.end();
    } else {
      open(value, items);
    }
  }

  private static void open(Object value, Items items) {
    Text.open();
    OPEN[depth++] = value;
    if (value instanceof HasFields own) {
      own.showFieldsToDebugger();
    } else {
      Events.showParts(value);
    }
    if (items != null) {
      int shown = 0;
      while (shown < items.taken() && hasRoom()) {
        items.show(shown++);
      }
      if (shown < items.size()) {
        Text.value(LEFT_OUT, (items.size() - shown) + " more");
      }
    }
    OPEN[--depth] = null;
    Text.close();
  }

  private static boolean hasRoom() {
    return Text.written - startOfField < ROOM_OF_FIELD && Text.written - start < ROOM;
  }

  private static boolean isOpen(Object value) {
    for (int level = 0; level < depth; level++) {
      if (OPEN[level] == value) {
        return true;
      }
    }
    return false;
  }

  /** @return whether the value needs no more than the text that this has added */
  private static boolean addIfPlain(Object value) {
    String text = plainText(value);
    if (text != null) {
      boolean isQuoted = value instanceof CharSequence;
      Text.add(isQuoted ? "\"" : "");
      Text.add(text);
      Text.add(isQuoted ? "\"" : "");
    } else if (value instanceof Double || value instanceof Float) {
      Text.add(((Number) value).doubleValue());
    } else {
      return addIfGeometry(value) && !(value instanceof HasFields);
    }
    return true;
  }

  /** It is null for a value that is more than a word. */
  static String plainText(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    if (value instanceof Color it && !(value instanceof HasFields)) {
      return "Color(" + it.getRed() + ", " + it.getGreen() + ", " + it.getBlue()
          + (it.getAlpha() < 255 ? ", " + it.getAlpha() : "") + ")";
    }
    return value == null                    ? "null"
        : value instanceof String it        ? it
        : value instanceof StringBuilder it ? it.substring(0, Math.min(it.length(), ROOM_OF_FIELD))
        : value instanceof Boolean it       ? (it ? "true" : "false")
        : value instanceof Character it     ? "'" + (char) it + "'"
        : value instanceof Long it          ? Long.toString(it)
        : value instanceof Integer it       ? Integer.toString(it)
        : value instanceof Short it         ? Integer.toString(it)
        : value instanceof Byte it          ? Integer.toString(it)
                                            : null;
  }

  /** A class of the robot's own that extends a point has its name after the point. */
  private static boolean addIfGeometry(Object value) {
    double[] numbers;
    try {
      numbers = value instanceof Point2D it ? new double[] {it.getX(), it.getY()}
          : value instanceof Line2D it
          ? new double[] {it.getX1(), it.getY1(), it.getX2(), it.getY2()}
          : value instanceof RectangularShape it
          ? new double[] {it.getX(), it.getY(), it.getWidth(), it.getHeight()}
          : null;
    } catch (Throwable robotsOwnGetter) {
      return false;
    }
    if (numbers == null) {
      return false;
    }
    for (int index = 0; index < numbers.length; index++) {
      Text.add(index == 0               ? "("
              : index != 2              ? ", "
              : value instanceof Line2D ? ") to ("
                                        : ") size (");
      Text.add(numbers[index]);
    }
    Text.add(value instanceof HasFields ? ") " : ")");
    return true;
  }

  static String typeOf(Object value) {
    Class<?> type = value.getClass();
    String brackets = "";
    for (; type.isArray(); type = type.getComponentType()) {
      brackets += "[]";
    }
    String name = shortName(type.getName());
    // The library's views and wrappers have a number for a name.
    char last = name.charAt(name.length() - 1);
    if (last >= '0' && last <= '9' && !(value instanceof HasFields)) {
      name = value instanceof Map ? "Map" : value instanceof Collection ? "Collection" : name;
    }
    return name + brackets;
  }

  /** Without its package, and with a dot before a nested class. */
  static String shortName(String name) {
    return name.contains("$lambda$") ? "lambda"
                                     : name.substring(name.lastIndexOf('.') + 1).replace('$', '.');
  }
}
