package tanklab.peer;

import java.util.Arrays;
import tanklab.build.Patch;

/**
 * A robot's whole stack is saved and restored on every tick, and most of it is as it was. To store
 * a reference costs far more than to compare it, so what is popped stays in its place.
 */
@Patch("org.teavm.runtime.Fiber")
abstract class FiberPatch {
  private static final int FIRST_ROOM = 256;

  private Object[] objectValues;
  private int objectTop;

  public static void reversePush(Object value, FiberPatch fiber) {
    Object[] values = fiber.objectValues;
    int top = fiber.objectTop++;
    if (values == null || top == values.length) {
      values = fiber.grow();
    }
    if (values[top] != value) {
      values[top] = value;
    }
  }

  public void push(Object value) { reversePush(value, this); }

  public Object popObject() { return objectValues[--objectTop]; }

  private Object[] grow() {
    objectValues = objectValues == null ? new Object[FIRST_ROOM]
                                        : Arrays.copyOf(objectValues, 2 * objectValues.length);
    return objectValues;
  }
}
