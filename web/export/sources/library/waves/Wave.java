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
        return front * front >= origin.squaredDistanceTo(point);
    }

    /** Whether that stretch cannot yet touch any part of a bot there. */
    boolean isShortOf(Vec2 point, int tick) {
        double reach = radius(tick + 1) + Combat.HALF_DIAGONAL;
        return origin.squaredDistanceTo(point) > reach * reach;
    }

    /** Whether no part of a bot there is left to be hit. */
    boolean hasPassed(Vec2 point, int tick) {
        double cleared = radius(tick) - Combat.HALF_DIAGONAL;
        return cleared > 0 && cleared * cleared > origin.squaredDistanceTo(point);
    }

    double offsetOf(Vec2 point) {
        Vec2 ray = point.minus(origin);
        return Trigonometry.arcTangent(toEnemy.cross(ray) * lateralDirection, toEnemy.dot(ray));
    }

    double headingAt(double offset) {
        return Vec2.ZERO.bearingTo(toEnemy) + offset * lateralDirection;
    }

    /**
     * How far the enemy can orbit before it meets a wall, in escape angles, up to 1.5. The side is
     * 1 for onward and -1 for back.
     */
    double orbitRoom(Rect arena, int side) {
        // A little wider than the floor, so that a bot against a wall is still inside it.
        Rect floor = arena.inset(Physics.HALF_BOT - 1);
        Vec2 toHigh = floor.high.minus(origin);
        Vec2 toLow = origin.minus(floor.low);
        double widest = Combat.maxEscapeAngle(speed);
        double range = Math.max(Physics.HALF_BOT, toEnemy.length());
        double toWall = -headingAt(0);
        double room = 1.5;
        for (double gap : new double[] {toHigh.x, toHigh.y, toLow.x, toLow.y}) {
            if (Math.abs(gap) < range) {
                double turn = toWall * lateralDirection * side - StrictMath.acos(gap / range);
                room = Math.min(room, positive(turn) / widest);
            }
            toWall += Angles.QUARTER_TURN;
        }
        return room;
    }

    /** The same direction, from 0 to 360 degrees. */
    private static double positive(double angle) {
        double rest = angle % Angles.FULL_TURN;
        return rest < 0 ? rest + Angles.FULL_TURN : rest;
    }
}
