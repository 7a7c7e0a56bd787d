package myrobot;

/** Every angle is in radians: 0 is along +x, and counter-clockwise is positive. */
final class Angles {
    static final double QUARTER_TURN = Math.PI / 2;
    static final double HALF_TURN = Math.PI;
    static final double FULL_TURN = 2 * Math.PI;

    /** Math.toRadians rounds differently from one version of Java to the next. */
    static double fromDegrees(double degrees) {
        return degrees * (Math.PI / 180);
    }

    static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    /** The same direction as the shortest turn, from -180 up to 180 degrees. */
    static double shortest(double angle) {
        double rest = Math.abs(angle) < FULL_TURN ? angle : angle % FULL_TURN;
        if (rest >= HALF_TURN) return rest - FULL_TURN;
        return rest < -HALF_TURN ? rest + FULL_TURN : rest;
    }

    static double turnBetween(double from, double to) {
        return shortest(to - from);
    }

    static double limited(double turn, double limit) {
        return Numbers.clamp(turn, -limit, limit);
    }
}
