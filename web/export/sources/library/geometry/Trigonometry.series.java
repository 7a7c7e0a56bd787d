package myrobot;

/**
 * Taylor series on a reduced range. They are faster than Java's own functions, and give the very
 * bits that Tanklab got, so the robot breaks every tie as the bot there did.
 */
final class Trigonometry {
    /** Pi over two in two parts, the first so short that multiplying it is exact. */
    private static final double QUARTER_HIGH = 0x1.921fb544p0;
    private static final double QUARTER_LOW = 0x1.0b4611a626331p-34;

    private static final double[] ARC_TANGENT_OF_EIGHTHS = {0.0, 0.12435499454676144,
            0.24497866312686414, 0.35877067027057225, 0.4636476090008061, 0.5585993153435624,
            0.6435011087932844, 0.7188299996216245, 0.7853981633974483};

    /** The unit step along a heading: its cosine and its sine. */
    static Vec2 direction(double heading) {
        double quarters = Math.rint(heading * (2 / Math.PI));
        double rest = heading - quarters * QUARTER_HIGH - quarters * QUARTER_LOW;
        double sine = smallSine(rest);
        double cosine = smallCosine(rest);
        // Each quarter turn swaps the two and negates one.
        int quadrant = (int) quarters;
        double sign = (quadrant & 2) == 0 ? 1 : -1;
        boolean swapped = (quadrant & 1) != 0;
        return new Vec2(sign * (swapped ? -sine : cosine), sign * (swapped ? cosine : sine));
    }

    /** As Math.atan2. */
    static double arcTangent(double y, double x) {
        boolean steep = Math.abs(y) > Math.abs(x);
        double slope = steep ? Math.abs(x / y) : Math.abs(y / x);
        if (Double.isNaN(slope)) return 0;
        // atan(slope) = atan(near) + atan(rest), with the rest at most a sixteenth.
        double eighths = Math.rint(slope * 8);
        double near = eighths / 8;
        double rest = (slope - near) / (1 + slope * near);
        double inOctant = ARC_TANGENT_OF_EIGHTHS[(int) eighths] + smallArcTangent(rest);
        double inQuadrant = steep ? Math.PI / 2 - inOctant : inOctant;
        return Math.copySign(x < 0 ? Math.PI - inQuadrant : inQuadrant, y);
    }

    private static double smallSine(double x) {
        double square = x * x;
        double fourth = square * square;
        double low =
                (-1.0 / 6 + 1.0 / 120 * square) + (-1.0 / 5040 + 1.0 / 362880 * square) * fourth;
        double high = (-1.0 / 39916800 + 1.0 / 6227020800L * square)
                + (-1.0 / 1307674368000L + 1.0 / 355687428096000L * square) * fourth;
        return x + x * square * (low + high * (fourth * fourth));
    }

    private static double smallCosine(double x) {
        double square = x * x;
        double fourth = square * square;
        double low = (-1.0 / 2 + 1.0 / 24 * square) + (-1.0 / 720 + 1.0 / 40320 * square) * fourth;
        double high = (-1.0 / 3628800 + 1.0 / 479001600 * square)
                + (-1.0 / 87178291200L + 1.0 / 20922789888000L * square) * fourth;
        return 1 + square * (low + high * (fourth * fourth));
    }

    private static double smallArcTangent(double x) {
        double square = x * x;
        double fourth = square * square;
        double series = (square * (1.0 / 5) - 1.0 / 3) + (square * (1.0 / 9) - 1.0 / 7) * fourth
                + (square * (1.0 / 13) - 1.0 / 11) * (fourth * fourth);
        return x + x * square * series;
    }
}
