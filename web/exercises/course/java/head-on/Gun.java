package my;

import robocode.*;
import robocode.util.Utils;

/** Aims and fires. */
class Gun {
    private static final double POWER = 2;
    private static final double ON_TARGET = Math.toRadians(3);

    private final AdvancedRobot robot;

    Gun(AdvancedRobot robot) {
        this.robot = robot;
    }

    void aim(Enemy enemy) {
        fireAt(enemy.bearing);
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
