package myrobot;

import java.awt.geom.Point2D;
import robocode.Rules;

/**
 * Lets an order through only if the bot can still brake in a straight line afterwards. Braking is
 * then a safe order on the next tick too, so the bot never hits a wall.
 */
class Guard {
    /** A hair more than half a bot, to cover rounding. */
    private static final double GAP = Field.HALF_BOT + 0.01;
    /** The guard would as soon change the turn by this much as the speed by 1. */
    private static final double TURN_WORTH_A_SPEED = Math.toRadians(4);
    private static final int NOTCHES = 8;

    /** The wanted order itself if it is safe, or else the most similar one that is. */
    static Order check(Motion now, Order wanted) {
        Motion wish = now.after(wanted);
        if (canStillStop(wish)) return wanted;

        Order best = Order.STOP;
        double leastChange = Double.POSITIVE_INFINITY;
        double slowest = now.after(Order.STOP).speed;
        double turnNotch = 2 * Rules.getTurnRateRadians(now.speed) / NOTCHES;
        for (int slower = 0; slower <= NOTCHES; slower++) {
            double speed = wish.speed + (slowest - wish.speed) * slower / NOTCHES;
            // First the wanted turn, then each from hard right to hard left.
            for (int notch = -1; notch <= NOTCHES; notch++) {
                double turn = notch < 0 ? wanted.turn : (NOTCHES / 2 - notch) * turnNotch;
                Order order = new Order(speed, turn);
                Motion next = now.after(order);
                double change = Math.abs(next.speed - wish.speed)
                        + Math.abs(next.heading - wish.heading) / TURN_WORTH_A_SPEED;
                if (change < leastChange && canStillStop(next)) {
                    best = order;
                    leastChange = change;
                }
            }
        }
        return best;
    }

    private static boolean canStillStop(Motion next) {
        if (next.speed == 0) return true;
        Point2D rest = Field.project(next.position, next.heading, next.brakingDistance());
        return Field.toNearestWall(next.position) >= GAP && Field.toNearestWall(rest) >= GAP;
    }
}
