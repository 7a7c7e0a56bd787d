package tanklab.peer;

import org.teavm.interop.Address;
import org.teavm.interop.Import;

/** All that a robot's peer asks of web/robots/instance.ts. Only numbers cross. */
public final class Host {
  private static int nextFact;

  private Host() {}

  @Import(module = "peer", name = "bot") static native int bot();

  @Import(module = "peer", name = "bots") static native int bots();

  @Import(module = "peer", name = "rounds") static native int rounds();

  /** Which robot is to play, in a module that holds several. */
  @Import(module = "peer", name = "member") static native int member();

  /** The next number of this tick's facts. */
  static double fact() {
    double fact = Address.fromInt(nextFact).getDouble();
    nextFact += Double.BYTES;
    return fact;
  }

  /** The facts wait in the module's memory, since a call for each number would be slow. */
  static void findFacts(int address) { nextFact = address; }

  @Import(module = "peer", name = "command")
  static native void command(double distance, double bodyTurn, double gunTurn, double radarTurn,
      double maxSpeed, double maxTurn, double firePower, double assistedHeading, int flags);

  /** Each is negative for the game's default. */
  @Import(module = "peer", name = "colors")
  static native void colors(int body, int gun, int radar, int bullet, int scan);

  static String[] names() {
    String[] names = new String[bots()];
    for (int bot = 0; bot < names.length; bot++) {
      var name = new StringBuilder();
      for (int code; (code = nameCharacter(bot, name.length())) != 0;) {
        name.append((char) code);
      }
      names[bot] = name.toString();
    }
    return names;
  }

  /**
   * The name and the content of each data file that came in the robot's jar, in turn; then null.
   */
  public static byte[] data(int part) {
    int length = dataLength(part);
    byte[] bytes = length < 0 ? null : new byte[length];
    for (int index = 0; index < length; index++) {
      bytes[index] = (byte) dataByte(part, index);
    }
    return bytes;
  }

  static void fault(String message, String file, int line, boolean stopped) {
    String text = file + message;
    for (int index = 0; index < text.length(); index++) {
      character(text.charAt(index));
    }
    fault(file.length(), line, stopped);
  }

  @Import(module = "peer", name = "nameCharacter")
  private static native int nameCharacter(int bot, int index);

  @Import(module = "peer", name = "dataLength") private static native int dataLength(int part);

  @Import(module = "peer", name = "dataByte")
  private static native int dataByte(int part, int index);

  @Import(module = "peer", name = "character") private static native void character(int code);

  @Import(module = "peer", name = "fault")
  private static native void fault(int fileLength, int line, boolean stopped);
}
