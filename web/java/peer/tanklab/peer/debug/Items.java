package tanklab.peer.debug;

import java.util.Collection;
import java.util.Iterator;
import java.util.Map;

/**
 * The first items of an array, a collection or a map.
 *
 * @param values an array of any type, which holds at least those that were taken
 * @param keys null but for a map
 */
record Items(Object source, int size, int taken, Object values, Object[] keys) {
  /** It is null for any other value, and for a collection that only the robot's code can read. */
  static Items of(Object value, int most) {
    try {
      if (value instanceof Map<?, ?> map) {
        Object[] keys = first(map.keySet(), most);
        return new Items(map, map.size(), keys.length, first(map.values(), most), keys);
      }
      if (value instanceof Collection<?> collection) {
        Object[] values = first(collection, most);
        return new Items(collection, collection.size(), values.length, values, null);
      }
    } catch (Throwable robotsOwnMethod) {
      return null;
    }
    int length = lengthOf(value);
    return length < 0 ? null : new Items(value, length, Math.min(length, most), value, null);
  }

  private static Object[] first(Collection<?> collection, int most) {
    Object[] items = new Object[Math.min(collection.size(), most)];
    Iterator<?> each = collection.iterator();
    for (int index = 0; index < items.length; index++) {
      items[index] = each.next();
    }
    return items;
  }

  private static int lengthOf(Object value) {
    return value instanceof Object[] it ? it.length
        : value instanceof double[] it  ? it.length
        : value instanceof float[] it   ? it.length
        : value instanceof long[] it    ? it.length
        : value instanceof int[] it     ? it.length
        : value instanceof short[] it   ? it.length
        : value instanceof byte[] it    ? it.length
        : value instanceof char[] it    ? it.length
        : value instanceof boolean[] it ? it.length
                                        : -1;
  }

  /** Such as `double[47][]`, or `ArrayList of 3` */
  String describe(String type) {
    int length = type.indexOf('[') + 1;
    return source == values ? type.substring(0, length) + size + type.substring(length)
                            : type + " of " + size;
  }

  void show(int index) {
    String name = "[" + index + "]";
    if (keys != null) {
      showEntry(name, keys[index], ((Object[]) values)[index]);
    } else if (values instanceof Object[] it) {
      Values.field(name, it[index]);
    } else if (values instanceof double[] it) {
      Values.field(name, it[index]);
    } else if (values instanceof float[] it) {
      Values.field(name, it[index]);
    } else if (values instanceof long[] it) {
      Values.field(name, it[index]);
    } else if (values instanceof int[] it) {
      Values.field(name, it[index]);
    } else if (values instanceof short[] it) {
      Values.field(name, it[index]);
    } else if (values instanceof byte[] it) {
      Values.field(name, it[index]);
    } else if (values instanceof char[] it) {
      Values.field(name, it[index]);
    } else if (values instanceof boolean[] it) {
      Values.field(name, it[index]);
    }
  }

  private static void showEntry(String name, Object key, Object value) {
    String plain = Values.plainText(key);
    if (plain == null) {
      Values.field(name + " key", key);
    }
    Values.field(plain == null ? name + " value" : plain, value);
  }
}
