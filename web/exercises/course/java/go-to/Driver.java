package my;

import robocode.*;
import robocode.util.Utils;

/** Moves the tank. Every angle is in radians, clockwise from north. */
class Driver {
    private final AdvancedRobot robot;

    Driver(AdvancedRobot robot) {
        this.robot = robot;
    }

    void goTo(double x, double y) {
        double dx = x - robot.getX();
        double dy = y - robot.getY();
        drive(Math.atan2(dx, dy), Math.hypot(dx, dy));
    }

    void drive(double angle, double distance) {
        double heading = robot.getHeadingRadians();
        double turn = Utils.normalRelativeAngle(angle - heading);
        robot.setTurnRightRadians(turn);
        robot.setAhead(distance);
    }
}
