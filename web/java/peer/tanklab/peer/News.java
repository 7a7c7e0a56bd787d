package tanklab.peer;

import static robocode.util.Utils.normalRelativeAngle;
import static tanklab.peer.Host.fact;

import java.util.ArrayList;
import java.util.List;
import net.sf.robocode.peer.BulletStatus;
import robocode.BattleEndedEvent;
import robocode.BattleResults;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.WinEvent;

/** Turns the records of a tick's facts into the game's events, and news of the robot's bullets. */
final class News {
  /** `Told` in cpp/battle/robot_facts.cpp */
  private static final int END = 0, EVENT = 1, BULLET_IN_FLIGHT = 2, SCAN = 3, DEATH = 4;
  /** `RobotEvent::Kind` in cpp/physics/robot.hpp */
  private static final int BULLET_HIT = 0, HIT_BY_BULLET = 1, BULLET_MISSED = 2,
                           BULLET_HIT_BULLET = 3, OTHER_BULLET = 4, HIT_WALL = 5, RAMMED = 6;
  /** More ticks than a bullet takes to cross the largest arena */
  private static final int LONGEST_FLIGHT = 2048;

  final List<Event> events = new ArrayList<>();
  final List<BulletStatus> bullets = new ArrayList<>();

  private final String[] names = Host.names();
  private final int self = Host.bot();
  /** The core knows a bullet by the time of its firing, and the game by a number. */
  private final int[] bulletIds = new int[LONGEST_FLIGHT];
  private Bullet clashed;

  String ownName() { return names[self]; }

  void noteShot(long time, int bulletId) { bulletIds[(int) time % LONGEST_FLIGHT] = bulletId; }

  void read(Facts facts) {
    events.clear();
    bullets.clear();
    for (int told; (told = (int) fact()) != END;) {
      switch (told) {
        case EVENT -> readEvent();
        case BULLET_IN_FLIGHT ->
          bullets.add(new BulletStatus(idOf(self, (int) fact()), fact(), fact(), null, true));
        case SCAN ->
          events.add(new ScannedRobotEvent(names[(int) fact()], fact(), normalRelativeAngle(fact()),
              fact(), fact(), fact(), false));
        case DEATH -> {
          int dead = (int) fact();
          events.add(dead == self ? new DeathEvent() : new RobotDeathEvent(names[dead]));
        }
        default -> readEndOfRound(facts);
      }
    }
  }

  private void readEvent() {
    int kind = (int) fact();
    int other = (int) fact();
    double bearing = normalRelativeAngle(fact());
    double energy = fact();
    boolean isOwn = kind != HIT_BY_BULLET && kind != OTHER_BULLET;
    String victim = kind == BULLET_HIT ? names[other] : kind == HIT_BY_BULLET ? ownName() : null;
    Bullet bullet = readBullet(isOwn ? self : other, victim, isOwn && kind < HIT_WALL);
    switch (kind) {
      case BULLET_HIT -> events.add(new BulletHitEvent(victim, energy, bullet));
      case HIT_BY_BULLET -> events.add(new HitByBulletEvent(bearing, bullet));
      case BULLET_MISSED -> events.add(new BulletMissedEvent(bullet));
      case BULLET_HIT_BULLET -> clashed = bullet;
      case OTHER_BULLET -> events.add(new BulletHitBulletEvent(clashed, bullet));
      case HIT_WALL -> events.add(new HitWallEvent(bearing));
      default -> events.add(new HitRobotEvent(names[other], bearing, energy, kind == RAMMED));
    }
  }

  private Bullet readBullet(int owner, String victim, boolean endsOwnBullet) {
    int id = idOf(owner, (int) fact());
    double x = fact();
    double y = fact();
    if (endsOwnBullet) {
      bullets.add(new BulletStatus(id, x, y, victim, false));
    }
    return new Bullet(fact(), x, y, fact(), names[owner], victim, false, id);
  }

  /** Another bot's numbers need only differ from each other, and from this robot's. */
  private int idOf(int owner, int fireTime) {
    return owner == self ? bulletIds[Math.max(0, fireTime) % LONGEST_FLIGHT]
                         : -1 - fireTime * names.length - owner;
  }

  private void readEndOfRound(Facts facts) {
    var results = new BattleResults(ownName(), (int) fact(), fact(), fact(), fact(), fact(), fact(),
        fact(), fact(), (int) fact(), (int) fact(), 0);
    events.add(new RoundEndedEvent(
        facts.status.getRoundNum(), (int) facts.status.getTime(), facts.allTurns));
    if (facts.alive) {
      events.add(new WinEvent());
    }
    if (facts.isLastRound()) {
      events.add(new BattleEndedEvent(false, results));
    }
  }
}
