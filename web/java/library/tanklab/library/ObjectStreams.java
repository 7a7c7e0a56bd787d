package tanklab.library;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.StreamCorruptedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import tanklab.build.Replace;

/**
 * Object streams with no reflection, for files that last no longer than the robot's module. Arrays
 * are written out. Any other object stays in memory, and the stream holds its number, so reading
 * gives the object itself and not a copy.
 */
final class ObjectStreams {
  private static final int HEADER = 0x54616e6b;
  private static final List<Object> KEPT = new ArrayList<>();
  private static final Map<Object, Integer> NUMBERS = new IdentityHashMap<>();
  /** An array is made by copying an empty one of its class. */
  private static final Map<Class<?>, Object[]> EMPTY = new IdentityHashMap<>();

  private ObjectStreams() {}

  static int keep(Object object) {
    Integer number = NUMBERS.get(object);
    if (number == null) {
      NUMBERS.put(object, number = KEPT.size());
      KEPT.add(object);
    }
    return number;
  }

  @Replace("java.io.ObjectOutputStream")
  static class Output extends DataOutputStream implements ObjectOutput {
    private final Map<Object, Integer> arrays = new IdentityHashMap<>();

    public Output(OutputStream out) throws IOException {
      super(out);
      writeInt(HEADER);
    }

    public void reset() throws IOException {
      arrays.clear();
      write('r');
    }

    @Override
    public void writeObject(Object object) throws IOException {
      if (object == null) {
        write('0');
      } else if (!object.getClass().isArray()) {
        if (!(object instanceof Serializable || object instanceof Iterable || object instanceof Map
                || object instanceof Comparable)) {
          throw new NotSerializableException(object.getClass().getName());
        }
        begin('k', keep(object));
      } else if (arrays.containsKey(object)) {
        begin('a', arrays.get(object));
      } else {
        arrays.put(object, arrays.size());
        writeArray(object);
      }
    }

    private void begin(char kind, int number) throws IOException {
      write(kind);
      writeInt(number);
    }

    private void writeArray(Object object) throws IOException {
      if (object instanceof Object[] items) {
        begin('L', items.length);
        writeInt(keep(EMPTY.computeIfAbsent(items.getClass(), it -> Arrays.copyOf(items, 0))));
        for (Object item : items) {
          writeObject(item);
        }
      } else if (object instanceof byte[] items) {
        begin('B', items.length);
        for (byte item : items) {
          writeByte(item);
        }
      } else if (object instanceof boolean[] items) {
        begin('Z', items.length);
        for (boolean item : items) {
          writeBoolean(item);
        }
      } else if (object instanceof char[] items) {
        begin('C', items.length);
        for (char item : items) {
          writeChar(item);
        }
      } else if (object instanceof short[] items) {
        begin('S', items.length);
        for (short item : items) {
          writeShort(item);
        }
      } else if (object instanceof int[] items) {
        begin('I', items.length);
        for (int item : items) {
          writeInt(item);
        }
      } else if (object instanceof long[] items) {
        begin('J', items.length);
        for (long item : items) {
          writeLong(item);
        }
      } else if (object instanceof float[] items) {
        begin('F', items.length);
        for (float item : items) {
          writeFloat(item);
        }
      } else if (object instanceof double[] items) {
        begin('D', items.length);
        for (double item : items) {
          writeDouble(item);
        }
      }
    }
  }

  @Replace("java.io.ObjectInputStream")
  static class Input extends DataInputStream implements ObjectInput {
    private final List<Object> arrays = new ArrayList<>();

    public Input(InputStream in) throws IOException {
      super(in);
      if (readInt() != HEADER) {
        throw new StreamCorruptedException("invalid stream header");
      }
    }

    @Override
    public Object readObject() throws IOException {
      byte kind = readByte();
      if (kind == 'r') {
        arrays.clear();
        return readObject();
      }
      if (kind == '0') {
        return null;
      }
      int number = readInt();
      return kind == 'k' ? KEPT.get(number)
          : kind == 'a'  ? arrays.get(number)
                         : readArray(kind, number);
    }

    private Object readArray(byte kind, int length) throws IOException {
      Object array = switch (kind) {
        case 'L' -> Arrays.copyOf((Object[]) KEPT.get(readInt()), length);
        case 'B' -> new byte[length];
        case 'Z' -> new boolean[length];
        case 'C' -> new char[length];
        case 'S' -> new short[length];
        case 'I' -> new int[length];
        case 'J' -> new long[length];
        case 'F' -> new float[length];
        case 'D' -> new double[length];
        default -> throw new StreamCorruptedException("invalid type code");
      };
      arrays.add(array);
      for (int i = 0; i < length; i++) {
        switch (kind) {
          case 'B' -> ((byte[]) array)[i] = readByte();
          case 'Z' -> ((boolean[]) array)[i] = readBoolean();
          case 'C' -> ((char[]) array)[i] = readChar();
          case 'S' -> ((short[]) array)[i] = readShort();
          case 'I' -> ((int[]) array)[i] = readInt();
          case 'J' -> ((long[]) array)[i] = readLong();
          case 'F' -> ((float[]) array)[i] = readFloat();
          case 'D' -> ((double[]) array)[i] = readDouble();
          default -> ((Object[]) array)[i] = readObject();
        }
      }
      return array;
    }
  }
}
