package tanklab.peer.debug;

/** Shows the static fields of the robot's classes, as a value for each class. */
public final class Statics {
  private static boolean[] initialised = new boolean[0];
  private static boolean isOpen;

  private Statics() {}

  /** That static initialiser has begun. */
  public static void initialise(int number) {
    if (number >= initialised.length) {
      boolean[] more = new boolean[2 * number + 1];
      for (int index = 0; index < initialised.length; index++) {
        more[index] = initialised[index];
      }
      initialised = more;
    }
    initialised[number] = true;
  }

  static void show() {
    isOpen = false;
    showEach();
    close();
  }

  /**
   * A class that the robot has not used yet is left out, since to read it would run its code.
   * @param initialiser the one that must have run, or -1
   * @return whether its fields are to follow
   */
  public static boolean begin(String name, int initialiser, boolean isOfRobot) {
    if (initialiser >= initialised.length || (initialiser >= 0 && !initialised[initialiser])) {
      return false;
    }
    close();
    Text.begin(Values.shortName(name));
    Text.add(isOfRobot ? "robot" : "");
    Text.open();
    isOpen = true;
    return true;
  }

  private static void close() {
    if (isOpen) {
      Text.close();
    }
  }

  /** The linker gives this its body, which calls `begin` for each class that has such fields. */
  private static native void showEach();
}
