package my;

import java.util.*;
import robocode.*;
import robocode.util.Utils;

/** Aims and fires. */
class Gun {
    private static final double POWER = 2;
    private static final double ON_TARGET = Math.toRadians(3);
    /** It is static, so it lasts from round to round. */
    private static final Log log = new Log();

    private final AdvancedRobot robot;
    private final List<Wave> waves = new ArrayList<>();
    private int direction = 1;

    Gun(AdvancedRobot robot) {
        this.robot = robot;
    }

    void aim(Enemy enemy) {
        breakWaves(enemy);
        if (enemy.lateralSpeed != 0) {
            direction = enemy.lateralSpeed > 0 ? 1 : -1;
        }
        Wave wave = new Wave(robot.getX(), robot.getY(), robot.getTime(),
            POWER, enemy.bearing, direction);
        waves.add(wave);
        fireAt(wave.angleAt(log.bestGuess()));
    }

    private void breakWaves(Enemy enemy) {
        for (Wave wave : new ArrayList<>(waves)) {
            if (wave.gapTo(enemy.x, enemy.y, robot.getTime()) <= 0) {
                log.add(wave.guessFactorOf(enemy.x, enemy.y));
                waves.remove(wave);
            }
        }
    }

    private void fireAt(double angle) {
        double heading = robot.getGunHeadingRadians();
        double turn = Utils.normalRelativeAngle(angle - heading);
        robot.setTurnGunRightRadians(turn);
        if (Math.abs(turn) < ON_TARGET) {
            robot.setFire(POWER);
        }
    }
}
