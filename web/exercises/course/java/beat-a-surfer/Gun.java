package my;

import java.util.*;
import robocode.*;
import robocode.util.Utils;

/** Aims and fires. */
class Gun {
    private static final double ON_TARGET = Math.toRadians(3);
    /** It is static, so it lasts from round to round. */
    private static final Log log = new Log();
    private static int shots;
    private static int hits;

    private final AdvancedRobot robot;
    private final List<Wave> waves = new ArrayList<>();
    private int direction = 1;
    private long lastReversal;

    Gun(AdvancedRobot robot) {
        this.robot = robot;
    }

    void aim(Enemy enemy) {
        breakWaves(enemy);
        if (enemy.lateralSpeed * direction < 0) {
            direction = -direction;
            lastReversal = robot.getTime();
        }
        double power = powerFor(enemy);
        Wave wave = new Wave(robot.getX(), robot.getY(), robot.getTime(),
            power, enemy.bearing, direction);
        wave.situation = situationOf(enemy);
        waves.add(wave);
        fireAt(wave.angleAt(log.bestGuess(wave.situation)), power);
    }

    void noteHit() {
        hits++;
    }

    /** Strong shots pay only if enough of them hit. */
    private double powerFor(Enemy enemy) {
        if (enemy.distance < 150) {
            return 3;
        }
        boolean isHitting = hits > 0.25 * shots;
        return isHitting && robot.getEnergy() > 20 ? 2 : 0.5;
    }

    /** Each feature is scaled to about 0 to 1. */
    private double[] situationOf(Enemy enemy) {
        double distance = enemy.distance / 800;
        double lateral = Math.abs(enemy.lateralSpeed) / 8;
        double run = Math.min((robot.getTime() - lastReversal) / 60.0, 1);
        return new double[] {distance, lateral, run};
    }

    private void breakWaves(Enemy enemy) {
        for (Wave wave : new ArrayList<>(waves)) {
            if (wave.gapTo(enemy.x, enemy.y, robot.getTime()) <= 0) {
                double guessFactor = wave.guessFactorOf(enemy.x, enemy.y);
                log.add(wave.situation, guessFactor);
                waves.remove(wave);
            }
        }
    }

    private void fireAt(double angle, double power) {
        double heading = robot.getGunHeadingRadians();
        double turn = Utils.normalRelativeAngle(angle - heading);
        robot.setTurnGunRightRadians(turn);
        // A shot with the last of our energy would disable us.
        if (Math.abs(turn) < ON_TARGET && robot.getEnergy() > power
            && robot.setFireBullet(power) != null) {
            shots++;
        }
    }
}
