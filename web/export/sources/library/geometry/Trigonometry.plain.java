package myrobot;

/** From an angle to a step, and back. StrictMath gives the same result on every computer. */
final class Trigonometry {
    /** The unit step along a heading. */
    static Vec2 direction(double heading) {
        return new Vec2(StrictMath.cos(heading), StrictMath.sin(heading));
    }

    static double arcTangent(double y, double x) {
        return StrictMath.atan2(y, x);
    }
}
