package myrobot;

/**
 * Every bullet that could have been fired from one place on one tick. An offset is a turn from the
 * enemy's first bearing, positive the way that it was going.
 */
final class Wave {
    final int fireTick;
    final Vec2 origin;
    final double speed;
    /** From the origin to where the enemy was last seen. */
    final Vec2 toEnemy;
    /** 1 if the enemy was going counter-clockwise round the origin, or -1. */
    final int lateralDirection;

    Wave(int fireTick, Vec2 origin, double speed, Vec2 toEnemy, int lateralDirection) {
        this.fireTick = fireTick;
        this.origin = origin;
        this.speed = speed;
        this.toEnemy = toEnemy;
        this.lateralDirection = lateralDirection;
    }

    double radius(int tick) {
        return speed * (tick - fireTick);
    }

    /** Whether the stretch that a bullet is tested on at this tick ends at or beyond the point. */
    boolean reaches(Vec2 point, int tick) {
        double front = radius(tick + 1);
        return front * front >= point.minus(origin).squaredLength();
    }

    /** Whether no part of a bot there is left to be hit. */
    boolean hasPassed(Vec2 point, int tick) {
        double cleared = radius(tick) - Physics.HALF_DIAGONAL;
        return cleared > 0 && cleared * cleared > point.minus(origin).squaredLength();
    }

    double offsetOf(Vec2 point) {
        Vec2 ray = point.minus(origin);
        return Trigonometry.arcTangent(toEnemy.cross(ray) * lateralDirection, toEnemy.dot(ray));
    }

    double headingAt(double offset) {
        return Vec2.ZERO.bearingTo(toEnemy) + offset * lateralDirection;
    }
}
