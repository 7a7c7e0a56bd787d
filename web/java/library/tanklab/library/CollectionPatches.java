package tanklab.library;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import tanklab.build.Patch;
import tanklab.build.Replace;
import tanklab.peer.Budget;

/** Fits the JDK's collections to TeaVM, and stops a robot whose collection grows without end. */
final class CollectionPatches {
  private static final int ENTRY_BYTES = 64;
  /** Weighing one item in so many costs nothing. */
  private static final int SELDOM = 63;

  private CollectionPatches() {}

  /** Takes the newest item to be like the others. */
  static void weigh(int size, Object item) {
    if ((size & SELDOM) == 0) {
      Budget.hold(size * (ENTRY_BYTES + bytesOf(item)));
    }
  }

  private static long bytesOf(Object item) {
    return item instanceof String text ? 2L * text.length() : Budget.bytesOf(item);
  }

  @Replace("jdk.internal.util.ArraysSupport")
  static final class Growth {
    public static int newLength(int length, int least, int preferred) {
      return length + Math.max(least, preferred);
    }
  }

  @Patch("java.util.Collections")
  abstract static class Unlocked {
    static <T> Collection<T> synchronizedCollection(Collection<T> items, Object lock) {
      return items;
    }

    static <T> List<T> synchronizedList(List<T> items, Object lock) { return items; }

    static <T> Set<T> synchronizedSet(Set<T> items, Object lock) { return items; }
  }

  @Patch("java.util.AbstractList")
  abstract static class AbstractListPatch {
    static void subListRangeCheck(int from, int to, int size) {
      if (from < 0 || to > size) {
        throw new IndexOutOfBoundsException(from < 0 ? "fromIndex = " + from : "toIndex = " + to);
      }
      if (from > to) {
        throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
      }
    }
  }

  @Patch("java.util.AbstractMap")
  abstract static class AbstractMapPatch {
    Set<?> keySet;
    Collection<?> values;
    Set<?> cachedKeySet;
    Collection<?> cachedValues;

    @Override
    protected Object clone() throws CloneNotSupportedException {
      var copy = (AbstractMapPatch) super.clone();
      copy.keySet = copy.cachedKeySet = null;
      copy.values = copy.cachedValues = null;
      return copy;
    }
  }

  @Patch("java.util.ArrayList")
  abstract static class ArrayListPatch {
    int size;

    private native Object[] grow();

    private void add(Object item, Object[] items, int at) {
      (at == items.length ? grow() : items)[at] = item;
      weigh(size = at + 1, item);
    }
  }

  @Patch("java.util.Vector")
  abstract static class VectorPatch {
    int elementCount;

    private native Object[] grow();

    private void add(Object item, Object[] items, int at) {
      (at == items.length ? grow() : items)[at] = item;
      weigh(elementCount = at + 1, item);
    }
  }

  @Patch("java.util.LinkedList")
  abstract static class LinkedListPatch {
    int size;

    native void linkLast(Object item);

    public boolean add(Object item) {
      linkLast(item);
      weigh(size, item);
      return true;
    }
  }

  @Patch("java.util.ArrayDeque")
  abstract static class ArrayDequePatch {
    public native int size();

    public native void addLast(Object item);

    public boolean add(Object item) {
      addLast(item);
      weigh(size(), item);
      return true;
    }
  }

  @Patch("java.util.HashMap$Node")
  abstract static class Node {}

  @Patch("java.util.HashMap")
  abstract static class HashMapPatch {
    static final int SMALLEST_WITH_TREES = 64;

    int size;

    static native int hash(Object key);

    native Object putVal(int hash, Object key, Object value, boolean ifAbsent, boolean evict);

    native Node[] resize();

    public Object put(Object key, Object value) {
      Object old = putVal(hash(key), key, value, false, true);
      weigh(size, value);
      return old;
    }

    /** A crowded bucket stays a list. Its tree would need reflection, and slow every link. */
    final void treeifyBin(Node[] table, int hash) {
      if (table.length < SMALLEST_WITH_TREES) {
        resize();
      }
    }
  }
}
