package myrobot;

import java.awt.geom.Point2D;
import robocode.Rules; // @if moves|precise

/** Where a bot is, and how it is moving. */
class Motion {
    final Point2D position;
    final double heading;
    /** Negative when it backs. */
    final double speed;
    // @if moves|precise
    /** A bot that has just rammed another cannot turn for a tick. */
    boolean stunned;
    // @end

    Motion(Point2D position, double heading, double speed) {
        this.position = position;
        this.heading = heading;
        this.speed = speed;
    }

    // @if moves|precise
    /** One tick later, by Robocode's own rules: turn, then change speed, then move. */
    Motion after(Order order) {
        double mostTurn = stunned ? 0 : Rules.getTurnRateRadians(speed);
        double nextHeading = heading + Field.limit(order.turn, -mostTurn, mostTurn);
        double nextSpeed =
                order.speed < 0 ? -approach(-speed, -order.speed) : approach(speed, order.speed);
        return new Motion(Field.project(position, nextHeading, nextSpeed), nextHeading, nextSpeed);
    }

    // @if moves
    /** How far it still rolls once it brakes. Negative when it backs. */
    double brakingDistance() {
        double distance = 0;
        for (double left = Math.abs(speed); left > 0; left -= Rules.DECELERATION) {
            distance += Math.max(0, left - Rules.DECELERATION);
        }
        return Math.copySign(distance, speed);
    }
    // @end

    /** The next speed, for a goal that is not negative. */
    private static double approach(double speed, double goal) {
        if (speed >= 0) {
            return Field.limit(goal, speed - Rules.DECELERATION, speed + Rules.ACCELERATION);
        }
        // A tick can brake to 0, and spend what is left of it accelerating.
        double braking = Math.min(1, -speed / Rules.DECELERATION);
        double gain = braking * Rules.DECELERATION + (1 - braking) * Rules.ACCELERATION;
        return Math.min(goal, speed + gain);
    }
    // @end
}
