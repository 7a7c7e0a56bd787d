package bench;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import robocode.AdvancedRobot;
import robocode.BulletHitEvent;
import robocode.HitByBulletEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.Rules;
import robocode.ScannedRobotEvent;
import robocode.WinEvent;
import robocode.util.Utils;

/** A robot of the usual size, which uses the usual parts of the library. */
public class Student extends AdvancedRobot {
  private static final double DISTANCE = 300;
  private static final int BINS = 31;
  private static final Map<String, int[]> VISITS = new HashMap<>();
  private static int shots;
  private static int hits;

  private final List<Wave> waves = new ArrayList<>();
  private Rectangle2D field;
  private String target;
  private double enemyEnergy = 100;
  private int direction = 1;

  private static final class Wave {
    Point2D origin;
    long fired;
    double speed;
    double bearing;
    int side;
    int[] visits;

    double escapeAngle() { return Math.asin(Rules.MAX_VELOCITY / speed); }

    boolean passes(Point2D enemy, long time) {
      if (origin.distance(enemy) > (time - fired) * speed) {
        return false;
      }
      double offset = Utils.normalRelativeAngle(angle(origin, enemy) - bearing);
      double factor = Math.max(-1, Math.min(1, offset / escapeAngle())) * side;
      visits[(int) Math.round((BINS - 1) / 2.0 * (factor + 1))]++;
      return true;
    }
  }

  @Override
  public void run() {
    setColors(Color.blue, Color.white, new Color(255, 128, 0));
    field = new Rectangle2D.Double(30, 30, getBattleFieldWidth() - 60, getBattleFieldHeight() - 60);
    setAdjustGunForRobotTurn(true);
    setAdjustRadarForGunTurn(true);
    setAhead(50);
    while (true) {
      turnRadarRight(360);
    }
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent enemy) {
    if (target != null && !target.equals(enemy.getName())) {
      return;
    }
    target = enemy.getName();
    double bearing = getHeadingRadians() + enemy.getBearingRadians();
    Point2D here = new Point2D.Double(getX(), getY());
    Point2D there = project(here, bearing, enemy.getDistance());
    waves.removeIf(wave -> wave.passes(there, getTime()));
    move(enemy, here, bearing);
    aim(enemy, here, bearing);
    setTurnRadarRightRadians(2 * Utils.normalRelativeAngle(bearing - getRadarHeadingRadians()));
  }

  private void move(ScannedRobotEvent enemy, Point2D here, double bearing) {
    double drop = enemyEnergy - enemy.getEnergy();
    enemyEnergy = enemy.getEnergy();
    if (drop > 0 && drop <= Rules.MAX_BULLET_POWER && Math.random() < 0.4) {
      direction = -direction;
    }
    double heading = bearing - direction * (Math.PI / 2 + (DISTANCE - enemy.getDistance()) / 800);
    for (int i = 0; i < 100 && !field.contains(project(here, heading, 140)); i++) {
      heading += direction * 0.05;
    }
    double turn = Utils.normalRelativeAngle(heading - getHeadingRadians());
    setTurnRightRadians(Math.atan(Math.tan(turn)));
    setAhead(Math.abs(turn) < Math.PI / 2 ? 100 : -100);
  }

  private void aim(ScannedRobotEvent enemy, Point2D here, double bearing) {
    double power = Math.min(getEnergy() / 10, enemy.getDistance() < 150 ? 3 : 1.9);
    Wave wave = new Wave();
    wave.origin = here;
    wave.fired = getTime();
    wave.speed = Rules.getBulletSpeed(power);
    wave.bearing = bearing;
    wave.side = Math.sin(enemy.getHeadingRadians() - bearing) * enemy.getVelocity() < 0 ? -1 : 1;
    wave.visits = VISITS.computeIfAbsent(target, name -> new int[BINS]);
    int best = BINS / 2;
    for (int bin = 0; bin < BINS; bin++) {
      if (wave.visits[bin] > wave.visits[best]) {
        best = bin;
      }
    }
    double offset = wave.side * wave.escapeAngle() * (best - BINS / 2) / (BINS / 2);
    setTurnGunRightRadians(Utils.normalRelativeAngle(bearing + offset - getGunHeadingRadians()));
    if (getGunHeat() == 0 && setFireBullet(power) != null) {
      waves.add(wave);
      shots++;
    }
  }

  @Override
  public void onBulletHit(BulletHitEvent event) {
    enemyEnergy = event.getEnergy();
    hits++;
  }

  @Override
  public void onHitByBullet(HitByBulletEvent event) {
    enemyEnergy += Rules.getBulletHitBonus(event.getPower());
  }

  @Override
  public void onHitWall(HitWallEvent event) {
    direction = -direction;
  }

  @Override
  public void onRobotDeath(RobotDeathEvent event) {
    target = null;
  }

  @Override
  public void onWin(WinEvent event) {
    out.println("Hit " + hits + " of " + shots + " shots, " + 100.0 * hits / shots + "%");
  }

  private static double angle(Point2D from, Point2D to) {
    return Math.atan2(to.getX() - from.getX(), to.getY() - from.getY());
  }

  private static Point2D project(Point2D from, double angle, double length) {
    return new Point2D.Double(
        from.getX() + Math.sin(angle) * length, from.getY() + Math.cos(angle) * length);
  }
}
