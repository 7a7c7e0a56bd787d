package my;

import robocode.*;
import robocode.util.Utils;

/** Aims and fires. */
class Gun {
    private static final double POWER = 2;
    private static final double ON_TARGET = Math.toRadians(3);

    private final AdvancedRobot robot;
    private double lastHeading;

    Gun(AdvancedRobot robot) {
        this.robot = robot;
    }

    void aim(Enemy enemy) {
        double heading = enemy.heading;
        double turn = Utils.normalRelativeAngle(heading - lastHeading);
        lastHeading = heading;

        double bulletSpeed = Rules.getBulletSpeed(POWER);
        double dx = enemy.x - robot.getX();
        double dy = enemy.y - robot.getY();
        // Play the enemy's drive until a bullet has flown as far.
        double flown = 0;
        while (flown < Math.hypot(dx, dy)) {
            heading += turn;
            dx += enemy.speed * Math.sin(heading);
            dy += enemy.speed * Math.cos(heading);
            flown += bulletSpeed;
        }
        fireAt(Math.atan2(dx, dy));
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
