package my;

import robocode.*;
import robocode.util.Utils;

/** Moves the tank. Every angle is in radians, clockwise from north. */
class Driver {
    private static final double MARGIN = 30;
    private static final double LOOKAHEAD = 140;
    private static final double STEP = Math.toRadians(5);
    private static final double RANGE = 400;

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
        if (Math.abs(turn) > Math.PI / 2) {
            // The tail is nearer to the angle than the nose is.
            turn = Utils.normalRelativeAngle(turn + Math.PI);
            distance = -distance;
        }
        robot.setTurnRightRadians(turn);
        robot.setAhead(distance);
    }

    /** The side is 1 to go clockwise, or -1 to go the other way. */
    void orbit(Enemy enemy, int side, double distance) {
        // Lean in when too far away, and out when too near.
        double lean = enemy.distance / RANGE - 1;
        double angle = enemy.bearing - side * (Math.PI / 2 - lean);
        drive(smooth(robot.getX(), robot.getY(), angle, side), distance);
    }

    /** The side is 1 to turn clockwise, or -1 to turn the other way. */
    double smooth(double x, double y, double angle, int side) {
        double right = robot.getBattleFieldWidth() - MARGIN;
        double top = robot.getBattleFieldHeight() - MARGIN;
        for (double turn = 0; turn < 2 * Math.PI; turn += STEP) {
            double tried = angle + side * turn;
            double tipX = x + LOOKAHEAD * Math.sin(tried);
            double tipY = y + LOOKAHEAD * Math.cos(tried);
            boolean isSafeX = tipX >= MARGIN && tipX <= right;
            boolean isSafeY = tipY >= MARGIN && tipY <= top;
            if (isSafeX && isSafeY) {
                return tried;
            }
        }
        return angle; // No heading is legal.
    }
}
