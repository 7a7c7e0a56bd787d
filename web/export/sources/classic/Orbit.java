package myrobot;

import static myrobot.Navigator.CLOCKWISE;
import static myrobot.Navigator.COUNTERCLOCKWISE;

import java.awt.geom.Point2D;
import robocode.Rules; // @if !limited
import robocode.util.Utils; // @if smoothing

/** Circles the enemy at a preferred distance, and reverses at random. */
class Orbit {
    private static final double DISTANCE = 400; // @set distance
    private static final double REVERSAL_CHANCE = 0.015; // @set reversalChance
    private static final double MOST_LEAN = Math.toRadians(50);
    /** Long enough to get up speed and leave a corner, where both ways look cut off. */
    private static final int COMMITMENT_TICKS = 30;

    private final Navigator navigator;
    /** The way round the enemy, or 0 before the first tick. */
    private int side;
    private long committedUntil;
    private boolean blocked; // @if smoothing
    long hitWallAt = -1; // @if !guard

    Orbit(Navigator navigator) {
        this.navigator = navigator;
    }

    Order round(Point2D enemy, Motion now, long time) {
        if (side == 0) {
            double travel = now.speed < 0 ? now.heading + Math.PI : now.heading;
            boolean enemyOnRight = Math.sin(Field.direction(now.position, enemy) - travel) > 0;
            side = enemyOnRight ? CLOCKWISE : COUNTERCLOCKWISE;
        } else if (Math.random() < REVERSAL_CHANCE) {
            side = -side;
        }
        steer(enemy, now.position);
        // @if guard
        Order order = navigator.order;
        boolean stuck = Math.abs(now.speed) < 1 && Guard.check(now, order) != order;
        // @else
        //: boolean stuck = time == hitWallAt;
        // @end
        //: if (stuck && time >= committedUntil) { // @if !smoothing
        if ((stuck || blocked) && time >= committedUntil) { // @if smoothing
            side = -side;
            committedUntil = time + COMMITMENT_TICKS;
            steer(enemy, now.position);
        }
        return navigator.order;
    }

    private void steer(Point2D enemy, Point2D position) {
        // Lean out of the circle when too near, and into it when too far.
        double distance = position.distance(enemy);
        double lean = Field.limit(2 * (distance / DISTANCE - 1), -MOST_LEAN, MOST_LEAN);
        double direction = Field.direction(enemy, position) + side * (Math.PI / 2 + lean);
        // @if smoothing
        double desired = direction;
        direction = navigator.smooth(desired, COUNTERCLOCKWISE); // @if counterclockwise
        direction = navigator.smooth(desired, CLOCKWISE); // @if clockwise
        direction = navigator.smooth(desired, COUNTERCLOCKWISE, CLOCKWISE); // @if nearest
        direction = navigator.smooth(desired, side); // @if keepsOrbit
        direction = navigator.smoothAwayFromEnemy(desired); // @if turnsAway

        // Have the walls stopped this from being an orbit? 0 is at the enemy, and 180 away.
        double offEnemy = degreesOnward(direction, Field.direction(position, enemy));
        boolean turnsBack = degreesOnward(desired, direction) < -50;
        double least = distance < 0.6 * DISTANCE ? 30 : 0;
        boolean smoothed = direction != desired && navigator.isLegal(direction);
        blocked = smoothed && (turnsBack || offEnemy < least || offEnemy > 170);
        // @end
        navigator.drive(direction, Rules.MAX_VELOCITY); // @if !limited
        navigator.drive(direction, Navigator.SPEED_LIMIT); // @if limited
    }

    // @if smoothing
    /** The turn between two directions, positive the way that the orbit turns. */
    private double degreesOnward(double from, double to) {
        return side * Math.toDegrees(Utils.normalRelativeAngle(to - from));
    }
    // @end
}
