package myrobot;

import java.awt.geom.Point2D;
import robocode.Rules;
import robocode.util.Utils;

/**
 * Every bullet that could be fired from one place, on the tick after a sighting. An offset is a
 * turn from the enemy's first bearing, positive the way that it was going.
 */
class Wave {
    final Sighting enemy;
    final Point2D origin;
    final double power;
    final long fireTime;
    final double speed;
    final double bearing;
    final double range;
    final int lateralDirection;
    /** The widest offset that a bot at full speed can reach before the wave does. */
    final double maxEscapeAngle;
    // @if virtuality
    /** Ticks to the nearest real shot, so 0 if a bullet left with the wave. */
    long virtuality;
    // @end
    /** Whether it has reached the enemy, and at what offset. */
    boolean broken;
    double breakOffset;
    long breakTime; // @if decays

    Wave(Sighting enemy, Point2D origin, double power) {
        this.enemy = enemy;
        this.origin = origin;
        this.power = power;
        fireTime = enemy.time + 1;
        speed = Rules.getBulletSpeed(power);
        bearing = Field.direction(origin, enemy.position);
        range = Math.max(Field.HALF_BOT, origin.distance(enemy.position));
        lateralDirection = enemy.lateralDirectionRound(origin);
        maxEscapeAngle = Math.asin(Rules.MAX_VELOCITY / speed);
    }

    double radius(long time) {
        return speed * (time - fireTime);
    }

    /** Whether a bullet's next step ends at or beyond this point. */
    boolean reaches(Point2D point, long time) {
        return radius(time + 1) >= origin.distance(point);
    }

    /** Whether no part of a bot there is left to be hit. */
    boolean hasPassed(Point2D point, long time) {
        return radius(time) > origin.distance(point) + Field.HALF_BOT * Math.sqrt(2);
    }

    double offsetOf(double direction) {
        return lateralDirection * Utils.normalRelativeAngle(direction - bearing);
    }

    double offsetOf(Point2D point) {
        return offsetOf(Field.direction(origin, point));
    }

    double directionAt(double offset) {
        return bearing + lateralDirection * offset;
    }
}
