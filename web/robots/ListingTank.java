/**
 * Drives with a listing, as scripting/listing-tank.js does. Its own angles are radians from east.
 */
public class ListingTank extends robocode.AdvancedRobot {
  private static final double FULL_TURN = 2 * Math.PI;

  private int convention = $convention;
  private final double margin = $margin;
  private double width;
  private double height;

  @Override
  public void run() {
    width = getBattleFieldWidth();
    height = getBattleFieldHeight();
    int assumed = convention < 0 && !findConvention() ? 1 : 0;
    String setup = " " + convention + " " + assumed + " " + measureLookahead() + " " + margin;
    while (true) {
      double desired = Math.PI / 2 - getHeadingRadians();
      double heading = ask(desired, getX(), getY());
      out.println("@listing " + desired + " " + heading + setup);
      setTurnLeftRadians(robocode.util.Utils.normalRelativeAngle(heading - desired));
      setAhead(1000);
      execute();
    }
  }

  private double flipped(double angle) { return convention < 2 ? angle : Math.PI / 2 - angle; }

  private double ask(double desired, double x, double y) {
    double unit = convention % 2 == 1 ? 180 / Math.PI : 1;
    double given = (flipped(desired) % FULL_TURN + FULL_TURN) % FULL_TURN * unit;
    return flipped($owner.callListing(given, x, y, width, height, margin) / unit) % FULL_TURN;
  }

  /** An error in a trial only counts against it: the battle's own calls show errors. */
  private double trial(double desired, double x, double y) {
    try {
      return ask(desired, x, y);
    } catch (RuntimeException error) {
      return Double.NaN;
    }
  }

  /** Beside each wall, a heading into it must be turned, and one away from it kept. */
  private int rightAnswers() {
    int right = 0;
    for (int wall = 0; wall < 4; wall++) {
      double outward = wall * Math.PI / 2;
      double x = width / 2 + Math.cos(outward) * (width / 2 - margin - 1);
      double y = height / 2 + Math.sin(outward) * (height / 2 - margin - 1);
      right += Math.cos(trial(outward, x, y) - outward) < 0.5 ? 1 : 0;
      right += Math.cos(trial(outward + Math.PI, x, y) - outward) < -0.999 ? 1 : 0;
    }
    return right;
  }

  private boolean findConvention() {
    int best = 4;
    int found = -1;
    for (convention = 0; convention < 4 && best < 8; convention++) {
      int score = rightAnswers();
      if (score >= best) {
        found = score > best ? convention : -1;
        best = score;
      }
    }
    convention = Math.max(0, found);
    return found >= 0;
  }

  /** The furthest from the west edge that a heading west is turned. */
  private long measureLookahead() {
    double near = 0;
    double far = width - 2 * margin;
    while (far - near > 0.25) {
      double gap = (near + far) / 2;
      if (Math.cos(trial(Math.PI, margin + gap, height / 2)) > -1 + 1e-9) {
        near = gap;
      } else {
        far = gap;
      }
    }
    return Math.round(near);
  }
}
