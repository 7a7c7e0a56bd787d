package tanklab.peer.debug;

import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.CustomEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.RobotStatus;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;

/** The events of this turn, and what the game's own objects hold. */
final class Events {
  private static final int MOST = 100;
  private static final Event[] EVENTS = new Event[MOST];
  /** `Delivery` in web/robots/debug/moment.ts */
  private static final String[] DELIVERIES = new String[MOST];

  private static int count;

  private Events() {}

  static void beginTurn() { count = 0; }

  static void arrive(Event event) { add(event, "waiting"); }

  static void handle(Event event) {
    for (int index = 0; index < count; index++) {
      if (EVENTS[index] == event) {
        DELIVERIES[index] = "handled";
        return;
      }
    }
    add(event, "late");
  }

  /** Every turn has a status. */
  private static void add(Event event, String delivery) {
    if (count < MOST && !(event instanceof StatusEvent)) {
      EVENTS[count] = event;
      DELIVERIES[count++] = delivery;
    }
  }

  static void show() {
    for (int index = 0; index < count; index++) {
      Text.begin(Values.shortName(EVENTS[index].getClass().getName()));
      Text.add(DELIVERIES[index]);
      Text.open();
      showParts(EVENTS[index]);
      Text.close();
    }
  }

  static boolean hasParts(Object value) {
    return !(value instanceof HasFields)
        && (value instanceof Event || value instanceof Bullet || value instanceof RobotStatus);
  }

  /** Each is named after its getter, and angles are in degrees. */
  static void showParts(Object value) {
    if (value instanceof ScannedRobotEvent it) {
      showOther(it.getName(), it.getBearing(), it.getEnergy());
      Values.field("distance", it.getDistance());
      Values.field("heading", it.getHeading());
      Values.field("velocity", it.getVelocity());
    } else if (value instanceof HitRobotEvent it) {
      showOther(it.getName(), it.getBearing(), it.getEnergy());
      Values.field("myFault", it.isMyFault());
    } else if (value instanceof HitByBulletEvent it) {
      Values.field("name", it.getName());
      Values.field("bearing", it.getBearing());
      Values.field("power", it.getPower());
    } else if (value instanceof BulletHitEvent it) {
      Values.field("name", it.getName());
      Values.field("energy", it.getEnergy());
      showParts(it.getBullet());
    } else if (value instanceof BulletMissedEvent it) {
      showParts(it.getBullet());
    } else if (value instanceof BulletHitBulletEvent it) {
      showParts(it.getBullet());
    } else if (value instanceof HitWallEvent it) {
      Values.field("bearing", it.getBearing());
    } else if (value instanceof RobotDeathEvent it) {
      Values.field("name", it.getName());
    } else if (value instanceof CustomEvent it && it.getCondition() != null) {
      Values.field("condition", it.getCondition().name);
    } else if (value instanceof Bullet it) {
      Values.field("power", it.getPower());
      showPlace(it.getX(), it.getY(), it.getHeading());
    } else if (value instanceof RobotStatus it) {
      Values.field("time", it.getTime());
      Values.field("energy", it.getEnergy());
      showPlace(it.getX(), it.getY(), it.getHeading());
      Values.field("velocity", it.getVelocity());
    }
  }

  private static void showOther(String name, double bearing, double energy) {
    Values.field("name", name);
    Values.field("bearing", bearing);
    Values.field("energy", energy);
  }

  private static void showPlace(double x, double y, double heading) {
    Values.field("x", x);
    Values.field("y", y);
    Values.field("heading", heading);
  }
}
